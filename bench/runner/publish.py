"""Writes a run's figures into the manual, between two marker comments, and its chart beside the page."""

from pathlib import Path
from urllib.parse import quote

from . import chart
from .results import BenchError, Case, Results
from .tables import Tabulator

BEGIN, END = "<!-- begin figures -->", "<!-- end figures -->"


def split_page(page: Path) -> tuple[str, str]:
    """The text before and after the figures."""
    before, _, rest = page.read_text(encoding="utf-8").partition(BEGIN)
    _, found, after = rest.partition(END)
    if not found:
        raise BenchError(f"{page} has no place for the figures: add the lines {BEGIN} and {END}")
    return before, after


def publish(results: Results, page: Path) -> None:
    if results.failures:
        raise BenchError(f"{page} is left as it was, because some rows failed")
    before, after = split_page(page)
    parts = ["".join(f"- {name}: {value}\n" for name, value in results.conditions.items())]
    if ratios := results.ratios(results.headline(), "apple"):
        picture = page.with_suffix(".svg")
        picture.write_text(chart.draw(ratios), encoding="utf-8")
        parts.append(f"![The best peer's cost over Selkie's, row by row]({quote(picture.name)})\n")
        losses = [
            f"{case.long_label()} ({ratio:.2f})" for case, ratio in ratios.items() if round(ratio, 2) < 1
        ]
        parts.append(f"Rows where a peer beats the `apple` flavour: {'; '.join(losses) or 'none'}.\n")
    if results.peer_failures:
        parts.append(f"Peers that failed or hung, and have no figure: {'; '.join(results.peer_failures)}.\n")
    parts += [table.as_markdown() for table in Tabulator(results, Case.long_label, None).tables()]
    page.write_text("\n".join((before + BEGIN, *parts, END + after)), encoding="utf-8")
