"""Each engine and vector path on 9x9 puzzles, on one thread."""

import subprocess

from context import Bench
from report import print_race

VECTOR_PATHS = ("avx512", "avx2", "neon", "portable")


def can_run(bench: Bench, path: str) -> bool:
    command = [bench.sudoku, "solve", "--isa", path, "." * 81]
    return subprocess.run(command, capture_output=True).returncode == 0


def run(bench: Bench) -> None:
    choices: list[list[str]] = [["--any"], []]
    choices += [["--any", "--isa", path] for path in VECTOR_PATHS if can_run(bench, path)]
    choices += [["--any", "--engine", engine] for engine in ("dlx", "backtrack")]
    rivals = [bench.solver(" ".join(["solve", *options]), *options) for options in choices]
    for corpus in bench.nine_by_nine():
        print_race(corpus.name, bench.race(rivals, corpus))
