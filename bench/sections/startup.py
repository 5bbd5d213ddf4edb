"""The two-board example against an empty C program, by the clock."""

import re
import statistics
from pathlib import Path

import measure
from context import Bench
from corpora import completes
from report import print_table

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "input.txt"
RUNS_A_ROUND = 100


def boards_in(path: Path) -> list[str]:
    return re.findall(".{81}", "".join(path.read_text().split()).replace("0", "."))


def run(bench: Bench) -> None:
    answers, output, errors = (bench.scratch / name for name in ("output.txt", "out", "err"))
    commands = {
        "empty program": [str(bench.helper("empty"))],
        "example": [bench.sudoku, "-m", "9", "-n", "2", "-i", str(EXAMPLE), "-o", str(answers)],
    }
    seconds: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(bench.rounds * RUNS_A_ROUND):
        answers.unlink(missing_ok=True)
        for name, command in commands.items():
            seconds[name].append(measure.run(command, EXAMPLE, output, errors).wall)
        if list(map(completes, boards_in(EXAMPLE), boards_in(answers))) != [True, True]:
            raise measure.BenchError("the example was answered wrongly")
    print_table(["program", "wall ms", "time"],
                [[name, f"{statistics.median(times) * 1e3:.2f}",
                  f"{measure.median_ratio(times, seconds['empty program']):.2f}x"]
                 for name, times in seconds.items()])
