"""Orders the sampling. Runtimes take turns on each row, so that a noisy minute falls on all of them alike."""

import sys
import time

from .probes import Probe, Timing
from .results import PEERS, BenchError, Case, Results

# A case that is slower than this for each of its runtimes gets fewer rounds.
SECONDS_PER_ROUND = 0.02


def _fewest_rounds(case: Case, rounds: int) -> int:
    """The best of a few samples is mostly luck, so the rows that targets are judged on get more."""
    if (case.mode, case.row.group, case.row.unit) == ("headline", "runtime", "ns"):
        return rounds
    return max(2, rounds // 2) if case.row.group in ("runtime", "scaling") and case.row.unit == "ns" else 2


def _note_failure(results: Results, case: Case, runtime: str, error: BenchError) -> None:
    if runtime in PEERS:
        print(f"{runtime}: {error}", file=sys.stderr)
        results.peer_failures.append(f"{runtime} on {case.short_label()}")
    else:
        results.failures.append(f"{runtime}: {error}".strip())


def collect(
    results: Results, probes: dict[str, dict[str, Probe]], modes: list[str], rounds: int, timing: Timing
) -> None:
    """Fills in the samples. `probes` is keyed by row and then runtime; a probe that fails is not tried again."""
    pending = {
        Case(row, mode): dict(probes[row.name]) for row in results.rows for mode in row.modes if mode in modes
    }
    spent: dict[Case, float] = dict.fromkeys(pending, 0.0)
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for case, entrants in pending.items():
            is_slow = spent[case] > SECONDS_PER_ROUND * rounds * len(entrants)
            if not entrants or (is_slow and number >= _fewest_rounds(case, rounds)):
                continue
            order = list(entrants)
            first = number % len(order)
            started = time.monotonic()
            for runtime in order[first:] + order[:first]:
                try:
                    results.add(case, runtime, entrants[runtime].sample(case.mode, timing))
                except BenchError as error:
                    _note_failure(results, case, runtime, error)
                    results.samples.get(case.key, {}).pop(runtime, None)
                    del entrants[runtime]
            spent[case] += time.monotonic() - started
