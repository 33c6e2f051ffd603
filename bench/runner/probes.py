"""Takes one sample of one row on one runtime, each in a new process."""

import resource
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from .build import Builder
from .generate import Shape, build_program
from .results import BenchError, Row

PATIENCE_SECONDS = 120
TYPICAL_PROGRAM = Shape(classes=5000, methods=20)

# How many of its classes a start-up program uses, as the stride that it takes through them.
ALL, ONE_IN_TWENTY, NONE = 1, 20, 0


@dataclass(frozen=True)
class Timing:
    clock: str  # "wall" or "cpu"
    milliseconds: float  # how long a process goes on taking batches


@dataclass(frozen=True)
class Probe:
    row: Row
    program: Callable[[], Path]  # builds it when first called
    measure: Callable[[Path, str, Timing], float]

    def sample(self, mode: str, timing: Timing) -> float:
        return self.measure(self.program(), mode, timing)


def _run(program: Path, *arguments: object) -> str:
    command = [str(word) for word in (program, *arguments)]
    try:
        finished = subprocess.run(
            command, capture_output=True, text=True, timeout=PATIENCE_SECONDS, check=False
        )
    except subprocess.TimeoutExpired as error:
        raise BenchError(str(error)) from error
    if finished.returncode != 0:
        raise BenchError(f"{' '.join(command)} ended with status {finished.returncode}\n{finished.stderr}")
    return finished.stdout


def suite_probes(suite: Path) -> list[Probe]:
    """A probe for each row that the program lists."""

    def measure(name: str, program: Path, mode: str, timing: Timing) -> float:
        return float(_run(program, name, mode, timing.clock, timing.milliseconds))

    probes = []
    for line in _run(suite).splitlines():
        name, title, group, unit, size, modes = line.split("\t")
        row = Row(name, title, group, unit, int(size), tuple(modes.split()))
        probes.append(Probe(row, lambda: suite, partial(measure, name)))
    return probes


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _time_start(stride: int, divisor: int, program: Path, _mode: str, timing: Timing) -> float:
    clock = _children_cpu_seconds if timing.clock == "cpu" else time.perf_counter
    times = []
    for _ in range(3):
        started = clock()
        # With no timeout, the wait blocks instead of polling, which would add to the time.
        status = subprocess.call([program, str(stride)])
        times.append(clock() - started)
        if status != 0:
            raise BenchError(f"{program} {stride} ended with status {status}")
    return min(times) * 1e9 / divisor


def _weigh(stride: int, program: Path, _mode: str, _timing: Timing) -> float:
    return float(_run(program, stride, "print-resident-size"))


def startup_probes(builder: Builder) -> list[Probe]:
    typical = cache(partial(build_program, builder, TYPICAL_PROGRAM))

    def timed(name: str, title: str, group: str, stride: int) -> Probe:
        return Probe(
            Row(name, title, group, "ns", 1, ("headline",)), typical, partial(_time_start, stride, 1)
        )

    def weighed(name: str, title: str, group: str, stride: int) -> Probe:
        return Probe(Row(name, title, group, "B", 1, ("headline",)), typical, partial(_weigh, stride))

    def scaled(classes: int) -> Probe:
        row = Row(
            f"scale_start/{classes}",
            "start with classes of 2 methods",
            "scaling",
            "ns",
            classes,
            ("headline",),
        )
        program = cache(partial(build_program, builder, Shape(classes, methods=2)))
        return Probe(row, program, partial(_time_start, ONE_IN_TWENTY, classes))

    return [
        timed("start_time", "start 5000 classes x 20 methods, use 5%", "runtime", ONE_IN_TWENTY),
        weighed("start_memory", "resident memory, 5% used", "runtime", ONE_IN_TWENTY),
        weighed("start_memory_all", "resident memory, all used", "runtime", ALL),
        timed("floor_start", "load the 5000 classes' program, up to the runtime's start", "floor", NONE),
        weighed("floor_start_memory", "resident memory by then", "floor", NONE),
        scaled(5000),
        scaled(50000),
    ]
