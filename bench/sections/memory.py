"""Peak resident memory on two threads, as the input grows to two million puzzles."""

import measure
from context import Bench
from report import print_table


def run(bench: Bench) -> None:
    corpus = bench.corpus("minimal")
    puzzles = corpus.text(len(corpus.puzzles))
    solutions = "".join(corpus.solutions[puzzle] + "\n" for puzzle in corpus.puzzles)
    source, output, errors = (bench.scratch / name for name in ("many", "answers", "peak"))
    rows = []
    for copies in (1, 10):
        with source.open("w") as file:
            file.writelines([puzzles] * copies)
        # Through GNU time, because a child of this process would inherit its high-water mark.
        command = ["time", "-f", "%M", bench.sudoku, "solve", "-j", "2", str(source)]
        measure.run(command, source, output, errors)
        with output.open() as file:
            if any(file.read(len(solutions)) != solutions for _ in range(copies)) or file.read(1):
                raise measure.BenchError("wrong answers while measuring memory")
        kibibytes = int(errors.read_text().split()[-1])
        rows.append([f"{copies * len(corpus.puzzles):,}", f"{kibibytes / 1024:.1f}"])
    print_table(["puzzles", "peak MiB"], rows)
