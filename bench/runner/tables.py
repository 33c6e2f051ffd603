"""Arranges a run into tables, and lays a table out for a terminal or as Markdown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from statistics import geometric_mean, median

from .results import FLAVOURS, PEERS, Case, Results
from .targets import judge

RIVALS = {"apple": PEERS, "gcc": ("GCC",), "gnustep": ("libobjc2",)}
SCALES = {"ns": ((1e6, "ms"), (1e4, "µs"), (0, "ns")), "B": ((2**20, "MiB"), (0, "B"))}
DIVISORS = {"ms": 1e6, "µs": 1e3, "ns": 1, "MiB": 2**20, "B": 1}
AVERAGES: dict[str, Callable[[list[float]], float]] = {"geometric mean": geometric_mean, "median": median}

Figure = Callable[[Case], float | None]


@dataclass(frozen=True)
class Table:
    heading: str
    lines: list[list[str]]  # the first names the columns
    text_columns: int = 1  # these are aligned left, and the rest right

    def as_text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.lines)]
        aligners = [str.ljust if i < self.text_columns else str.rjust for i in range(len(widths))]
        lines = ("  ".join(a(cell, w) for a, cell, w in zip(aligners, line, widths)) for line in self.lines)
        return "\n".join((self.heading, *(f"  {line.rstrip()}" for line in lines))) + "\n"

    def as_markdown(self) -> str:
        rule = ["---" if i < self.text_columns else "--:" for i in range(len(self.lines[0]))]
        lines = (f"| {' | '.join(line)} |" for line in (self.lines[0], rule, *self.lines[1:]))
        return "\n".join((f"### {self.heading}", "", *lines)) + "\n"


def _number(value: float | None) -> str:
    """About three significant figures."""
    return "-" if value is None else f"{value:.{(value < 100) + (value < 10)}f}"


class Tabulator:
    def __init__(self, results: Results, label: Callable[[Case, str], str], baseline: Results | None) -> None:
        self.results = results
        self.label = label
        self.baseline = baseline

    def _costs(self, case: Case, runtimes: list[str]) -> list[str]:
        costs = [self.results.cost(case, runtime) for runtime in runtimes]
        least = min(filter(None, costs), default=0)
        unit = next(unit for threshold, unit in SCALES[case.row.unit] if least >= threshold)
        return [unit, *(_number(cost and cost / DIVISORS[unit]) for cost in costs)]

    def _gain(self, case: Case, runtime: str) -> float | None:
        before, after = self.baseline and self.baseline.cost(case, runtime), self.results.cost(case, runtime)
        return before / after if before and after else None

    def _ratio_columns(self) -> dict[str, Figure]:
        columns: dict[str, Figure] = {}
        for flavour, rivals in RIVALS.items():
            rival = rivals[0] if len(rivals) == 1 else "best"
            columns[f"{rival}/{flavour}"] = partial(self.results.ratio, runtime=flavour, rivals=rivals)
            columns[f"before/{flavour}"] = partial(self._gain, runtime=flavour)
        return columns

    def _table(self, heading: str, cases: list[Case], ratios: Mapping[str, Figure]) -> list[Table]:
        """Columns with no figure are left out, and so is a table with no case."""
        if not cases:
            return []
        runtimes = [name for name in self.results.runtimes if any(self.results.cost(c, name) for c in cases)]
        columns = {name: figures for name, ratio in ratios.items() if any(figures := [*map(ratio, cases)])}
        lines = [["Operation", "Unit", *runtimes, *columns]]
        for i, case in enumerate(cases):
            cells = [_number(column[i]) for column in columns.values()]
            lines.append([self.label(case, cases[0].mode), *self._costs(case, runtimes), *cells])
        if columns and len(cases) > 1:
            for name, average in AVERAGES.items():
                averages = [_number(average([*filter(None, column)])) for column in columns.values()]
                lines.append([name, "", *[""] * len(runtimes), *averages])
        return [Table(heading, lines, text_columns=2)]

    def _slowdown(self, case: Case) -> float | None:
        return self.results.growth(Case(case.row, "headline"), case, "apple")

    def _growth_columns(self) -> dict[str, Figure]:
        smaller = {large: small for small, large in self.results.twins("scaling")}

        def growth(runtime: str, case: Case) -> float | None:
            return self.results.growth(smaller[case], case, runtime) if case in smaller else None

        return {f"{flavour} growth": partial(growth, flavour) for flavour in FLAVOURS}

    def _verdicts(self) -> Table:
        lines = [[verdict.word, verdict.target, verdict.evidence] for verdict in judge(self.results)]
        return Table("Targets", [["Verdict", "Target", "Figures"], *lines], text_columns=3)

    def tables(self) -> list[Table]:
        cases, ratios = self.results.cases, self._ratio_columns()
        on_two = {**ratios, "apple two/one": self._slowdown}
        return [
            *self._table("With a second thread alive", self.results.headline(), ratios),
            *self._table("The workload kept for checking", cases("headline", "held-out"), ratios),
            *self._table("Floors", cases("headline", "floor"), {}),
            *self._table("In a process with one thread", cases("single", "runtime", "held-out"), ratios),
            *self._table(
                "After threads have shared objects", cases("mingled", "runtime", "held-out"), ratios
            ),
            *self._table("Two threads on their own objects", cases("own", "runtime", "held-out"), on_two),
            *self._table("Two threads on one object", cases("shared", "runtime"), ratios),
            *self._table("Floors on two threads", cases("own", "floor"), {"two/one": self._slowdown}),
            *self._table("Floors on one shared word", cases("shared", "floor"), {}),
            *self._table(
                "At ten times the size, per element", cases("headline", "scaling"), self._growth_columns()
            ),
            *self._table(
                "Foundation, per element (GCC is GNUstep Base)", cases("headline", "foundation"), ratios
            ),
            *self._table("Foundation with one thread", cases("single", "foundation"), ratios),
            *self._table(
                "Foundation after threads have shared objects", cases("mingled", "foundation"), ratios
            ),
            *self._table("Foundation on two threads", cases("own", "foundation"), on_two),
            self._verdicts(),
        ]
