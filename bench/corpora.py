"""Lists of solvable puzzles, one to a line, and the means to judge answers to them."""

import hashlib
import random
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

SIZE = 200_000
SEED = 1
ORIGINALS = {"easy": 2000, "minimal": 2000, "hard": 16}

BOXES = [[(top + i // 3) * 9 + left + i % 3 for i in range(9)]
         for top in (0, 3, 6) for left in (0, 3, 6)]


def completes(puzzle: str, answer: str) -> bool:
    """Whether a 9x9 answer keeps the givens and breaks no rule."""
    if len(answer) != 81 or any(given not in (".", cell) for given, cell in zip(puzzle, answer)):
        return False
    units = [answer[row * 9:row * 9 + 9] for row in range(9)]
    units += [answer[column::9] for column in range(9)]
    units += ["".join(answer[cell] for cell in box) for box in BOXES]
    return all(set(unit) == set("123456789") for unit in units)


@dataclass
class Corpus:
    name: str
    order: int
    puzzles: list[str]
    solutions: dict[str, str]  # those known to be right so far

    def accepts(self, puzzle: str, answer: str) -> bool:
        if self.solutions.get(puzzle) == answer:
            return True
        if not completes(puzzle, answer):
            return False
        self.solutions[puzzle] = answer
        return True

    def text(self, count: int, as_grid: bool = False) -> str:
        if not as_grid:
            return "".join(puzzle + "\n" for puzzle in self.puzzles[:count])
        return "\n".join(self._grid(puzzle) for puzzle in self.puzzles[:count])

    def _grid(self, puzzle: str) -> str:
        cells = puzzle.replace(".", "0")
        starts = range(0, len(cells), self.order)
        return "".join(" ".join(cells[start:start + self.order]) + "\n" for start in starts)


def make(maker: Path, cache: Path, kind: str, order: int) -> Corpus:
    """Runs bench_corpus, unless the cache has what this very program gave for these arguments."""
    arguments = [kind, str(order), str(ORIGINALS[kind]), str(SIZE), str(SEED)]
    version = hashlib.sha256(maker.read_bytes()).hexdigest()[:8]
    path = cache / ("-".join([*arguments, version]) + ".txt")
    if not path.exists():
        print(f"(making {kind} puzzles of order {order}, once)", file=sys.stderr)
        draft = path.with_suffix(".draft")
        with draft.open("w") as file:
            subprocess.run([str(maker), *arguments], stdout=file, check=True)
        draft.replace(path)
    words = path.read_text().split()
    name = kind if order == 9 else f"{kind} {order}x{order}"
    return Corpus(name, order, words[::2], dict(zip(words[::2], words[1::2])))


def read(path: Path) -> Corpus:
    """The 9x9 puzzles that begin the lines of a file, drawn at random to the usual size."""
    found = re.findall(r"^[.0-9]{81}(?![.0-9])", path.read_text(errors="replace"), re.MULTILINE)
    if not found:
        raise ValueError(f"{path}: no line begins with a puzzle of 81 cells")
    puzzles = random.Random(SEED).choices([puzzle.replace("0", ".") for puzzle in found], k=SIZE)
    return Corpus(path.stem, 9, puzzles, {})
