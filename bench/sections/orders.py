"""Minimal puzzles of each order from 9 down to 3, on one thread."""

from context import Bench
from measure import race
from report import print_race


def run(bench: Bench) -> None:
    entries = [(bench.solver(f"{order}x{order}", "--any", "-m", str(order)),
                bench.corpus("minimal", order)) for order in range(9, 2, -1)]
    print_race("order", race(entries, bench.scratch, bench.rounds))
