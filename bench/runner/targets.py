"""The project's speed targets, judged on a run. One whose rows or rivals were not run is not judged."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import geometric_mean
from typing import Literal

from .results import FLAVOURS, PEERS, Case, Results

# ObjFW caches classes by the address of the name, which gives the wrong class once that buffer is reused.
UNSOUND = {"get_class": "ObjFW"}

# Linear cost per operation would give 10 and 100,000. The allowance below that is for cache misses.
FLAT_AT_TENFOLD = 3.0
FLAT_AT_A_MILLION = 100.0

# The floor under a row. A row that lags while it is this near its floor has nothing left to gain.
NEAR_FLOOR = 1.15
FLOORS = {
    "start_time": "floor_start",
    "send_instance": "floor_table",
    "send_nil": "floor_table",
    "send_random_64": "floor_random_64",
    "send_random_1000": "floor_random_1000",
    "responds_yes": "floor_call",
    "responds_no": "floor_call",
    "retain_release": "floor_atomic",
    "retain_release_foreign": "floor_atomic",
}


@dataclass(frozen=True)
class Verdict:
    target: str
    word: Literal["holds", "at its floor", "MISSED", "not run"]
    evidence: str = ""


def _each(target: str, figures: dict[Case, float], least: float = 0, most: float = float("inf")) -> Verdict:
    """Judges every figure, and cites those that miss or else the closest."""
    if not figures:
        return Verdict(target, "not run")
    worst_first = sorted(figures, key=figures.__getitem__, reverse=not least)
    misses = [case for case in worst_first if not least <= figures[case] <= most]
    cited = ", ".join(f"{case.short_label()} {figures[case]:.2f}" for case in misses or worst_first[:1])
    return Verdict(target, "MISSED" if misses else "holds", cited)


def _is_at_floor(results: Results, case: Case, runtime: str) -> bool:
    floors = results.named(case.mode, FLOORS.get(case.row.name, ""))
    growths = _growths(results, [(floor, case) for floor in floors], runtime)
    return any(growth <= NEAR_FLOOR for growth in growths.values())


def _ahead(target: str, results: Results, runtime: str, ratios: dict[Case, float], least: float = 1) -> Verdict:
    lagging = {case: ratio for case, ratio in ratios.items() if ratio < least}
    improvable = {case: ratio for case, ratio in lagging.items() if not _is_at_floor(results, case, runtime)}
    verdict = _each(target, improvable or ratios, least)
    return replace(verdict, word="at its floor") if lagging and not improvable else verdict


def _mean(target: str, ratios: dict[Case, float], least: float) -> Verdict:
    if not ratios:
        return Verdict(target, "not run")
    mean = geometric_mean(ratios.values())
    return Verdict(target, "holds" if mean >= least else "MISSED", f"{mean:.2f} over {len(ratios)} rows")


def _growths(results: Results, pairs: list[tuple[Case, Case]], runtime: str) -> dict[Case, float]:
    return {other: growth for base, other in pairs if (growth := results.growth(base, other, runtime))}


def _against_sound_peers(results: Results) -> dict[Case, float]:
    ratios: dict[Case, float] = {}
    for case in results.headline():
        sound = tuple(peer for peer in PEERS if peer != UNSOUND.get(case.row.name))
        ratios |= results.ratios([case], "apple", sound)
    return ratios


def _against_peers(results: Results) -> Iterator[Verdict]:
    headline = results.headline()

    def rows(*names: str, rivals: tuple[str, ...] = PEERS) -> dict[Case, float]:
        return results.ratios(results.named("headline", *names), "apple", rivals)

    yield _mean("mean of 2.0 over the best peer", results.ratios(headline, "apple"), 2)
    yield _mean("mean of 3.0 over libobjc2", results.ratios(headline, "apple", ("libobjc2",)), 3)
    yield _each("no row under 0.8 of a sound peer", _against_sound_peers(results), least=0.8)
    yield _ahead("fastest warm send", results, "apple", rows("send_instance"))
    random_order = rows("send_random_64", "send_random_1000", "send_scattered")
    yield _ahead("fastest random-order sends", results, "apple", random_order)
    yield _each("alloc and release in half of GCC's time", rows("alloc_release", rivals=("GCC",)), least=2)
    yield _ahead("start-up 4x faster than the best peer", results, "apple", rows("start_time"), least=4)
    yield _each("a fifth of the memory with all classes used", rows("start_memory_all"), least=5)
    yield _mean("gnustep: mean of 2.0 over libobjc2", results.ratios(headline, "gnustep", ("libobjc2",)), 2)
    yield _ahead("gcc: ahead of GCC on every row", results, "gcc", results.ratios(headline, "gcc", ("GCC",)))
    foundation = results.ratios(results.cases("headline", "foundation"), "apple", ("GCC",))
    yield _mean("Foundation: mean of 2.0 over GNUstep Base", foundation, 2)


def _against_ourselves(results: Results) -> Iterator[Verdict]:
    calls, sends = results.named("headline", "floor_call"), results.named("headline", "send_instance")
    yield _each(
        "a warm send within 2x a plain call", _growths(results, list(zip(calls, sends)), "apple"), most=2
    )
    on_two = [
        (Case(case.row, "headline"), case)
        for case in results.cases("own", "runtime", "held-out", "foundation")
    ]
    yield _each(
        "two threads on their own objects within 1.15x", _growths(results, on_two, "apple"), most=1.15
    )
    for flavour in FLAVOURS:
        growths = _growths(results, results.twins("scaling"), flavour)
        yield _each(f"{flavour}: flat at ten times the size", growths, most=FLAT_AT_TENFOLD)
    growths = _growths(results, results.twins("foundation"), "apple")
    yield _each("Foundation: nothing quadratic", growths, most=FLAT_AT_A_MILLION)


def judge(results: Results) -> list[Verdict]:
    return [*_against_peers(results), *_against_ourselves(results)]
