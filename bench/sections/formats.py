"""The same puzzles read and written as `grid` against `line`, on one thread."""

from context import Bench
from report import print_race


def run(bench: Bench) -> None:
    rivals = [bench.solver("line"), bench.solver("grid", as_grid=True)]
    for kind in ("easy", "minimal"):
        corpus = bench.corpus(kind)
        print_race(corpus.name, bench.race(rivals, corpus, len(corpus.puzzles)))
