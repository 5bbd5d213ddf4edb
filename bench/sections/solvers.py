"""Other solvers on 9x9 puzzles, on one thread: each --solver, and qqwing where installed."""

import shutil

from context import Bench
from measure import Rival
from report import print_race


def run(bench: Bench) -> None:
    others = list(bench.user_solvers)
    if shutil.which("qqwing"):
        others.append(Rival("qqwing", ["qqwing", "--solve", "--one-line"]))
    if not others:
        print("Skipped: qqwing is not installed, and no --solver was given.\n")
        return
    ours = bench.solver("sudoku solve --any", "--any")
    for corpus in bench.nine_by_nine():
        print_race(corpus.name, bench.race([ours, *others], corpus))
