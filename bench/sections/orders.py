"""Minimal puzzles of each shape from order 9 down to 3, on one thread."""

from context import Bench
from corpora import Corpus
from measure import race
from report import print_race

# Each order's default box; then, where there is another, that box on its side.
BOXES = {9: ["3x3"], 8: ["4x2", "2x4"], 7: ["none"], 6: ["2x3", "3x2"], 5: ["none"], 4: ["2x2"],
         3: ["none"]}
MODES: list[list[str]] = [["--any"], []]


def transposed(corpus: Corpus) -> Corpus:
    def turn(cells: str) -> str:
        return "".join(cells[column::corpus.order] for column in range(corpus.order))

    solutions = {turn(puzzle): turn(solution) for puzzle, solution in corpus.solutions.items()}
    return Corpus(corpus.name, corpus.order, list(map(turn, corpus.puzzles)), solutions)


def run(bench: Bench) -> None:
    shapes: list[tuple[str, Corpus]] = []
    for order, (default, *others) in BOXES.items():
        corpus = bench.corpus("minimal", order)
        shapes += [(default, corpus), *((box, transposed(corpus)) for box in others)]
    for mode in MODES:
        entries = [(bench.solver(f"order {corpus.order}, box {box}", *mode,
                                 "-m", str(corpus.order), "--box", box), corpus)
                   for box, corpus in shapes]
        print_race(" ".join(["solve", *mode]), race(entries, bench.scratch, bench.rounds))
