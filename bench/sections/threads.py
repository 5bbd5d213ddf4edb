"""Two threads against one on hard puzzles, by the clock; needs two idle cores."""

from context import Bench
from measure import fitting_count
from report import print_race


def run(bench: Bench) -> None:
    two, one = bench.solver("-j 2", "--any", threads=2), bench.solver("-j 1", "--any")
    for corpus in (bench.corpus("hard"), *bench.user_corpora):
        count = fitting_count(one, corpus, bench.scratch / "fit", seconds=1)
        print_race(corpus.name, bench.race([two, one], corpus, count), by_wall=True)
