"""Draws docs/images/speed.svg from the first table of docs/performance.md, so that they agree."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"
OURS, THEIRS, INK = "#1f66c1", "#a9b1bc", "#22272e"
LEFT, BAR_ROOM, BAR, GAP = 190, 400, 15, 14


def read_table() -> tuple[list[str], dict[str, list[float]]]:
    """The solvers' names, and each corpus's microseconds for each of them."""
    table = re.search(r"(?m)^\| Corpus.*\n(\|.*\n)+", (DOCS / "performance.md").read_text())
    assert table
    header, _, *rows = ([cell.strip(" `") for cell in line.split("|")[1:6]]
                        for line in table[0].splitlines())
    return header[1:], {corpus: list(map(float, times)) for corpus, *times in rows}


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{words}</text>'


def main() -> None:
    solvers, corpora = read_table()
    title = "Microseconds a puzzle on one thread; shorter is faster"
    parts = [text(16, 26, title, 'font-size="15"'),
             text(16, 44, "Each corpus has a scale of its own.", 'fill="#5b6470"')]
    y = 62
    for corpus, times in corpora.items():
        parts.append(text(16, y + 11, corpus, 'font-weight="bold"'))
        for number, (solver, time) in enumerate(zip(solvers, times)):
            width = BAR_ROOM * time / max(times)
            parts += [text(LEFT - 8, y + 11, solver, 'text-anchor="end"'),
                      f'<rect x="{LEFT}" y="{y}" width="{width:.1f}" height="{BAR - 3}" rx="2" '
                      f'fill="{THEIRS if number else OURS}"/>',
                      text(LEFT + width + 6, y + 11, f"{time:g}")]
            y += BAR
        y += GAP
    size = f'width="{LEFT + BAR_ROOM + 60}" height="{y}"'
    (DOCS / "images" / "speed.svg").write_text("\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12" '
        f'fill="{INK}">', f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
