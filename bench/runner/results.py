"""What a run found. It holds every sample, so all reports can be made again from the saved JSON."""

import json
import statistics
from dataclasses import asdict, dataclass, field
from pathlib import Path

FLAVOURS = ("apple", "gcc", "gnustep")
PEERS = ("GCC", "libobjc2", "ObjFW")
MODES = ("headline", "single", "own", "shared", "mingled")


class BenchError(Exception):
    """A fault to be shown as one message, without a traceback."""


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    group: str
    unit: str
    size: int
    modes: tuple[str, ...]

    @property
    def family(self) -> str:
        """The name that a row shares with its twin of another size."""
        return self.name.partition("/")[0]

    @property
    def large(self) -> bool:
        return self.group == "scaling" or self.size >= 1_000_000


@dataclass(frozen=True)
class Case:
    row: Row
    mode: str

    @property
    def key(self) -> str:
        return f"{self.row.name} {self.mode}"

    def short_label(self, usual_mode: str = "headline") -> str:
        return self.row.name + ("" if self.mode == usual_mode else f" ({self.mode})")

    def long_label(self, usual_mode: str = "headline") -> str:
        size = f", {self.row.size:,}" if self.row.size > 1 else ""
        return self.row.title + size + ("" if self.mode == usual_mode else ", on two threads")


@dataclass
class Results:
    conditions: dict[str, str]
    runtimes: list[str]
    rows: list[Row]
    samples: dict[str, dict[str, list[float]]] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)
    peer_failures: list[str] = field(default_factory=list)  # these leave a gap, but do not spoil the run

    def add(self, case: Case, runtime: str, sample: float) -> None:
        self.samples.setdefault(case.key, {}).setdefault(runtime, []).append(sample)

    def cost(self, case: Case, runtime: str) -> float | None:
        """The best over processes; but under contention the median, for in the best the threads hardly met."""
        samples = self.samples.get(case.key, {}).get(runtime)
        if not samples:
            return None
        return statistics.median_low(samples) if case.mode == "shared" else min(samples)

    def ratio(self, case: Case, runtime: str, rivals: tuple[str, ...] = PEERS) -> float | None:
        """The best rival's cost over the runtime's, so that more is better."""
        ours = self.cost(case, runtime)
        theirs = [cost for rival in rivals if (cost := self.cost(case, rival))]
        return min(theirs) / ours if ours and theirs else None

    def ratios(self, cases: list[Case], runtime: str, rivals: tuple[str, ...] = PEERS) -> dict[Case, float]:
        return {case: ratio for case in cases if (ratio := self.ratio(case, runtime, rivals))}

    def cases(self, mode: str, *groups: str) -> list[Case]:
        cases = (Case(row, mode) for row in self.rows if row.group in groups)
        return [case for case in cases if case.key in self.samples]

    def named(self, mode: str, *names: str) -> list[Case]:
        return [case for case in self.cases(mode, "runtime", "floor") if case.row.name in names]

    def headline(self) -> list[Case]:
        """The cases that the headline mean is taken over."""
        return self.cases("headline", "runtime") + self.named("own", "alloc_release", "weak_load")

    def twins(self, group: str) -> list[tuple[Case, Case]]:
        """Each sized row of the group with its larger twin."""
        cases = self.cases("headline", group)
        return [
            (a, b) for a in cases for b in cases if a.row.family == b.row.family and a.row.size < b.row.size
        ]

    def growth(self, base: Case, other: Case, runtime: str) -> float | None:
        before, after = self.cost(base, runtime), self.cost(other, runtime)
        return after / before if before and after else None

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=1) + "\n", encoding="utf-8")

    @staticmethod
    def load(path: Path) -> "Results":
        try:
            saved = json.loads(path.read_text(encoding="utf-8-sig"))
            rows = [Row(modes=tuple(row.pop("modes")), **row) for row in saved.pop("rows")]
            return Results(rows=rows, **saved)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise BenchError(f"{path} is not a saved benchmark run: {error}") from error
