"""Large orders beside the cadical program, on one thread."""

# cadical gets the usual encoding: a variable for each candidate that the givens leave, and for each
# cell, and each digit of each unit, one clause for "at least one" and one a pair for "at most one".
# Writing that file is not timed. Further boards, one to a line, can be named when it runs alone:
#
#     PYTHONPATH=bench python3 bench/sections/large.py FILE... --latin FILE

import argparse
import itertools
import math
import random
import resource
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from context import Bench
from measure import BenchError
from report import print_table

CAP_SECONDS = 10
SYMBOLS = ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

Board = list[int]


@dataclass(frozen=True)
class BoardSet:
    name: str
    order: int
    side: int  # of a box; 0 for a Latin square
    boards: list[Board]

    def units(self) -> list[list[int]]:
        order, side = self.order, self.side
        units = [[row * order + column for column in range(order)] for row in range(order)]
        units += [list(column) for column in zip(*units)]
        corners = itertools.product(range(0, order, side), repeat=2) if side else iter(())
        return units + [[(top + i // side) * order + left + i % side for i in range(order)]
                        for top, left in corners]

    def completes(self, puzzle: Board, answer: Board) -> bool:
        digits = set(range(1, self.order + 1))
        return (len(answer) == len(puzzle)
                and all(given in (0, digit) for given, digit in zip(puzzle, answer))
                and all({answer[cell] for cell in unit} == digits for unit in self.units()))


def encode(boards: BoardSet, puzzle: Board) -> str:
    units = boards.units()
    candidates = [set() if given else set(range(1, boards.order + 1)) for given in puzzle]
    missing = [set(range(1, boards.order + 1)) - {puzzle[cell] for cell in unit} for unit in units]
    for unit, digits in zip(units, missing):
        for cell in unit:
            candidates[cell] &= digits
    numbers = itertools.count(1)
    variables = [{digit: next(numbers) for digit in sorted(digits)} for digits in candidates]
    groups = [list(own.values()) for own, given in zip(variables, puzzle) if not given]
    groups += [[variables[cell][digit] for cell in unit if digit in variables[cell]]
               for unit, digits in zip(units, missing) for digit in sorted(digits)]
    clauses = []
    for group in groups:
        clauses.append(" ".join(map(str, [*group, 0])))
        clauses += [f"-{a} -{b} 0" for a, b in itertools.combinations(group, 2)]
    return f"p cnf {next(numbers) - 1} {len(clauses)}\n" + "\n".join(clauses) + "\n"


def timed(command: list[str], codes: tuple[int, ...]) -> tuple[float, str]:
    """The CPU seconds and the output of a command that must end with one of the codes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in codes:
        raise BenchError(f"{command[0]} ended with {done.returncode}\n{done.stderr[:400]}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def as_line(board: Board, order: int) -> str:
    """A symbol a cell, as public sets are saved, where there are symbols enough."""
    if order < len(SYMBOLS):
        return "".join(SYMBOLS[digit] for digit in board) + "\n"
    return " ".join(map(str, board)) + "\n"


def solve(bench: Bench, boards: BoardSet) -> tuple[float, list[str]]:
    """All the boards in one process: its time, and a line of numbers or a word for each."""
    path, order = bench.scratch / "boards.txt", boards.order
    path.write_text("".join(as_line(board, order) for board in boards.boards))
    box = f"{boards.side}x{boards.side}" if boards.side else "none"
    seconds, output = timed([bench.sudoku, "solve", "--any", "-j", "1", "-m", str(order), "--box",
                             box, "--timeout", str(CAP_SECONDS), "--to", "grid", str(path)], (0, 1))
    return seconds, [" ".join(answer.split()) for answer in output.split("\n\n")]


def race(bench: Bench, boards: BoardSet) -> list[str]:
    ours, answers = solve(bench, boards)
    theirs, finished = 0.0, 0
    if len(answers) != len(boards.boards):
        raise BenchError(f"{boards.name}: {len(answers)} answers")
    for number, (puzzle, answer) in enumerate(zip(boards.boards, answers), 1):
        path = bench.scratch / "board.cnf"
        path.write_text(encode(boards, puzzle))
        seconds, output = timed(["cadical", "-q", "-n", "-t", str(CAP_SECONDS), str(path)],
                                (0, 10, 20))
        theirs += seconds
        finished += "SATISFIABLE" in output
        if answer == "unsolvable":
            right = "s SATISFIABLE" not in output
        else:
            right = answer == "timeout" or boards.completes(puzzle, list(map(int, answer.split())))
        if not right:
            raise BenchError(f"{boards.name}: board {number} was answered wrongly")
    return [boards.name, str(len(answers)), f"{ours:.3f}",
            str(len(answers) - answers.count("timeout")), f"{theirs:.2f}", str(finished),
            f"{theirs / ours:.1f}x"]


def with_holes(bench: Bench, order: int, side: int, percent: int, count: int) -> BoardSet:
    """Random full boards, grown from a few scattered givens, with `percent` of the cells kept."""
    rng = random.Random(order)
    seeds = [[0] * order**2 for _ in range(count)]
    for seed in seeds:
        for digit, cell in enumerate(rng.sample(range(order**2), order), 1):
            seed[cell] = digit
    boards = [[int(word) if rng.randrange(100) < percent else 0 for word in full.split()]
              for full in solve(bench, BoardSet("", order, side, seeds))[1]]
    name = f"{order}x{order}{'' if side else ' Latin'}, {percent}% given"
    return BoardSet(name, order, side, boards)


def own_sets(bench: Bench) -> Iterator[BoardSet]:
    yield with_holes(bench, 16, 4, 40, 50)
    yield with_holes(bench, 25, 5, 45, 20)
    yield with_holes(bench, 30, 0, 58, 20)
    yield BoardSet("empty 36x36", 36, 6, [[0] * 36**2])


def read(path: Path, latin: bool) -> BoardSet:
    lines = [line.split() for line in path.read_text().splitlines() if line.strip()]
    boards = [[0 if word == "." else int(word) for word in words] if len(words) > 1
              else [SYMBOLS.index(symbol) for symbol in words[0].replace("0", ".")]
              for words in lines]
    order = math.isqrt(len(boards[0])) if boards else 0
    side = 0 if latin else math.isqrt(order)
    if not order or any(len(board) != order**2 for board in boards) or side**2 not in (0, order):
        raise ValueError(f"{path}: expected boards of one order, with square boxes unless --latin")
    return BoardSet(path.stem, order, side, boards)


def compare(bench: Bench, sets: Iterator[BoardSet]) -> None:
    if not shutil.which("cadical"):
        print("Skipped: the cadical program is not installed.\n")
        return
    print_table(["set", "boards", "sudoku CPU s", "finished", "cadical CPU s", "finished", "lead"],
                [race(bench, boards) for boards in sets])


def run(bench: Bench) -> None:
    compare(bench, own_sets(bench))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE",
                        help="boards with square boxes; without files, sets of its own")
    parser.add_argument("--latin", action="append", default=[], type=Path, metavar="FILE")
    parser.add_argument("--build", type=Path, default=Path("build"), metavar="FOLDER")
    arguments = parser.parse_args()
    try:
        sets = [read(path, False) for path in arguments.files]
        sets += [read(path, True) for path in arguments.latin]
        with tempfile.TemporaryDirectory(prefix="sudoku-bench-") as scratch:
            bench = Bench(arguments.build.resolve(), Path(scratch), 1, [], [])
            compare(bench, iter(sets) if sets else own_sets(bench))
    except (BenchError, OSError, ValueError) as error:
        parser.exit(1, f"bench: {error}\n")


if __name__ == "__main__":
    main()
