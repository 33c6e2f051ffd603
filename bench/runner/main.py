"""One run from start to end: build, choose the rows, measure, report."""

import os
import platform
import re
import subprocess
import sys
from argparse import Namespace
from fnmatch import fnmatchcase
from pathlib import Path

from .build import Builder
from .options import parse_options
from .probes import Probe, Timing, startup_probes, suite_probes
from .publish import publish, split_page
from .results import FLAVOURS, BenchError, Case, Results, Row
from .runtimes import find_runtimes, output_of
from .schedule import collect
from .tables import Tabulator


def _all_probes(builders: list[Builder], failures: list[str]) -> dict[str, dict[str, Probe]]:
    """Keyed by row and then runtime. Peers sit out the scaling rows, on which some would take hours."""
    probes: dict[str, dict[str, Probe]] = {}
    for builder in builders:
        name = builder.runtime.name
        print(f"Building for {name}", file=sys.stderr)
        found = startup_probes(builder)
        for build in (builder.runtime_suite, builder.foundation_suite):
            try:
                found += suite_probes(suite) if (suite := build()) else []
            except BenchError as error:
                failures.append(f"{name}: {error}".strip())
        for probe in found:
            if name in FLAVOURS or probe.row.group != "scaling":
                probes.setdefault(probe.row.name, {})[name] = probe
    return probes


def _matches(row: Row, pattern: str) -> bool:
    return any(fnmatchcase(name, pattern) for name in (row.name, row.family, row.group))


def _rows_of(probes: dict[str, dict[str, Probe]]) -> list[Row]:
    return [next(iter(by_runtime.values())).row for by_runtime in probes.values()]


def _choose_rows(rows: list[Row], options: Namespace) -> list[Row]:
    if not options.rows:
        return [row for row in rows if not (options.quick and row.large)]
    for pattern in options.rows:
        if not any(_matches(row, pattern) for row in rows):
            raise BenchError(f"no row matches '{pattern}' on these runtimes; --list shows the rows")
    return [row for row in rows if any(_matches(row, pattern) for pattern in options.rows)]


def _conditions(options: Namespace) -> dict[str, str]:
    model = re.search(r"^model name\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    clock = "thread CPU time" if options.cpu_time else "wall clock"
    return {
        "Processor": f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores",
        "System": f"{platform.system()} {platform.release()}, {' '.join(platform.libc_ver())}",
        "Compiler": output_of(options.clang, "--version").splitlines()[0],
        "Timing": f"{clock}, {options.rounds} round{'s' * (options.rounds > 1)}",
    }


def _measure(results: Results, probes: dict[str, dict[str, Probe]], options: Namespace) -> None:
    # Whatever is still to be built is built now, so that no compiler runs between samples.
    for row in results.rows:
        for probe in probes[row.name].values():
            probe.program()
    timing = Timing("cpu" if options.cpu_time else "wall", milliseconds=4 if options.quick else 7)
    collect(results, probes, options.modes, options.rounds, timing)
    results.save(options.json or options.work / "last.json")


def _report(results: Results, baseline: Results | None, page: Path | None) -> None:
    print("; ".join(results.conditions.values()), end="\n\n")
    for table in Tabulator(results, Case.short_label, baseline).tables():
        print(table.as_text())
    if page:
        publish(results, page)


def _build_and_measure(options: Namespace, failures: list[str]) -> Results:
    runtimes = find_runtimes(options.runtimes, options.tree, options.clang, options.libobjc2, options.objfw)
    probes = _all_probes([Builder(runtime, options.work) for runtime in runtimes], failures)
    rows = _choose_rows(_rows_of(probes), options)
    results = Results(_conditions(options), [runtime.name for runtime in runtimes], rows, failures=failures)
    if not options.list:
        _measure(results, probes, options)
    return results


def _run(options: Namespace, failures: list[str]) -> None:
    # Bad inputs are found before the minutes of measuring, not after.
    baseline = Results.load(options.baseline) if options.baseline else None
    if options.publish:
        split_page(options.publish)
    if options.json and not options.json.parent.is_dir():
        raise BenchError(f"cannot save to {options.json}: its folder does not exist")
    if options.load:
        results = Results.load(options.load)
        failures += results.failures
    else:
        results = _build_and_measure(options, failures)
    if options.list:
        for row in results.rows:
            print(f"{row.name:30}{row.group:12}{','.join(row.modes):36}{row.title}")
    else:
        _report(results, baseline, options.publish)


def main() -> int:
    """A suite that does not build, or a row that fails, is reported last and does not stop the others."""
    failures: list[str] = []
    try:
        _run(parse_options(), failures)
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1 if failures else 2
    except KeyboardInterrupt:
        return 130
    finally:
        for failure in failures:
            print(f"FAILED {failure}", file=sys.stderr)
    return 1 if failures else 0
