"""One 9x9 puzzle to each call of the C library, as in an app."""

from context import Bench
from measure import Rival
from report import print_race

SETTINGS: dict[str, list[str]] = {
    "sudoku_solve, any": ["solution", "any"],
    "sudoku_solve, first": [],
    "sudoku_solve, any, portable": ["solution", "any", "isa", "portable"],
}


def run(bench: Bench) -> None:
    program = str(bench.helper("latency"))
    rivals = [Rival(name, [program, *settings]) for name, settings in SETTINGS.items()]
    rivals += [bench.solver("solve --any (a batch)", "--any"), *bench.user_solvers]
    for corpus in bench.nine_by_nine():
        print_race(corpus.name, bench.race(rivals, corpus))
