#!/usr/bin/env python3
"""Times Debian's GNUstep tools under `selkie exec`, as a share of their CPU time on GCC's libobjc.

Each round runs a tool once on each runtime, in alternating order, and checks that the outputs are equal.
The time is user plus system, and includes start-up and `selkie exec` itself.
"""

import argparse
import difflib
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

TARGET = 0.9
HEADERS = Path("/usr/include/GNUstep/Foundation")
SYSTEM_CONFIG = Path("/etc/GNUstep/GNUstep.conf")
HEADER_MACROS = '{GS_EXPORT = extern; GS_EXPORT_CLASS = ""; GS_ROOT_CLASS = "";}'
LOG_STAMP = re.compile(rb"^[-\d]+ [:.\d]+ \w+\[\d+:\d+\]", re.MULTILINE)  # NSLog's time and process
WORDS = "seal skerry tide kelp harbour gull wrack firth voe geo noust haar".split()


def phrase(rng: random.Random, words: int) -> str:
    return " ".join(rng.choices(WORDS, k=words))


def write_plist(path: Path, entries: int, rng: random.Random) -> None:
    lines = (
        f'"{path.stem} {i}" = {{ name = "{phrase(rng, 3)}"; size = {rng.randrange(10**6)};'
        f' tags = ({", ".join(rng.sample(WORDS, 4))}); key = <{rng.randbytes(8).hex()}>; }};\n'
        for i in range(entries)
    )
    path.write_text("{\n" + "".join(lines) + "}\n")


def write_archive(path: Path, files: int, rng: random.Random) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for i in range(files):
            archive.writestr(f"{rng.choice(WORDS)}/{i}.txt", phrase(rng, 100))


def prepare(inputs: Path) -> dict[str, list[str]]:
    """Writes the inputs, and returns each tool's arguments. Outputs go to the current folder."""
    rng = random.Random(1)
    write_archive(inputs / "listed.zip", 2000, rng)
    write_archive(inputs / "unpacked.zip", 1500, rng)
    write_plist(inputs / "large.plist", 3000, rng)
    parts = [inputs / f"part{i}.plist" for i in range(30)]
    for part in parts:
        write_plist(part, 100, rng)
    headers = sorted(map(str, HEADERS.glob("NS[A-D]*.h")))
    if not headers:
        sys.exit(f"there are no headers in {HEADERS}: install libgnustep-base-dev")
    return {
        "unar": ["-q", str(inputs / "unpacked.zip")],
        "lsar": ["-j", str(inputs / "listed.zip")],
        "autogsdoc": ["-DocumentationDirectory", ".", "-WordMap", HEADER_MACROS, *headers],
        "plparse": [str(inputs / "large.plist")],
        "plser": [str(inputs / "large.plist")],
        "plmerge": ["merged.plist", *map(str, parts)],
    }


def isolate_defaults(folder: Path) -> None:
    """GNUstep programs share a lock on the user's defaults, and wait or complain when another holds it."""
    config = folder / "GNUstep.conf"
    config.write_text(f"{SYSTEM_CONFIG.read_text()}\nGNUSTEP_USER_DEFAULTS_DIR={folder}/defaults\n")
    config.chmod(0o600)
    os.environ["GNUSTEP_CONFIG_FILE"] = str(config)


def run(command: list[str], folder: Path) -> tuple[float, list[str]]:
    """The CPU seconds that the command takes in an empty folder, and the lines of all that it writes."""
    folder.mkdir()
    with open(folder / "stdout", "wb") as output:
        child = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        sys.exit(f"{' '.join(command[:4])} ... ended with status {child.returncode}")
    lines = []
    for path in sorted(folder.rglob("*")):
        content = LOG_STAMP.sub(b"", path.read_bytes()) if path.is_file() else b""
        lines += [str(path), *content.decode("latin-1").split("\n")]
    shutil.rmtree(folder)
    return usage.ru_utime + usage.ru_stime, lines


def compare(command: list[str], selkie: Path, folder: Path, rounds: int) -> tuple[float, float, float]:
    """The median time on GCC's library, that on Selkie, and the median of the rounds' ratios."""
    commands = [command, [str(selkie), "exec", "--", *command]]
    times: list[list[float]] = [[], []]
    for turn in range(rounds):
        outputs: list[list[str]] = [[], []]
        for side in (turn % 2, 1 - turn % 2):
            seconds, outputs[side] = run(commands[side], folder)
            times[side].append(seconds)
        if outputs[0] != outputs[1]:
            changes = list(difflib.unified_diff(outputs[0], outputs[1], "GCC", "Selkie", lineterm=""))
            sys.exit("\n".join([f"{command[0]} gave different output on the two runtimes:", *changes[:20]]))
    ratio = statistics.median(ours / theirs for theirs, ours in zip(*times))
    return statistics.median(times[0]), statistics.median(times[1]), ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tree", type=Path, default=Path("build"), help="the build folder (default: build)")
    parser.add_argument("--rounds", type=int, default=21, help="pairs of runs for each tool (default: 21)")
    parser.add_argument("tools", nargs="*", help="the tools to time (default: all six)")
    options = parser.parse_args()
    selkie = options.tree.resolve() / "bin/selkie"
    if options.rounds < 1 or not selkie.exists():
        parser.error(f"it takes at least one round, and {selkie}, which `make` builds")

    # In memory, so that the disk's share of unar's time does not drown the rest.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
        workloads = prepare(Path(scratch))
        isolate_defaults(Path(scratch))
        tools = options.tools or list(workloads)
        for tool in tools:
            if tool not in workloads or not shutil.which(tool):
                parser.error(f"{tool} is not one of {', '.join(workloads)}, or is not installed")
        print("| Tool | GCC, ms | Selkie, ms | Ratio |\n|---|--:|--:|--:|")
        for tool in tools:
            command = [tool, *workloads[tool]]
            theirs, ours, ratio = compare(command, selkie, Path(scratch, "out"), options.rounds)
            verdict = "" if round(ratio, 2) <= TARGET else f" (over {TARGET})"
            print(f"| `{tool}` | {theirs * 1000:.1f} | {ours * 1000:.1f} | {ratio:.2f}{verdict} |", flush=True)


if __name__ == "__main__":
    main()
