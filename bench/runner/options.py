"""The runner's command line."""

import argparse
import shutil
from collections.abc import Callable
from pathlib import Path

from .build import BENCH
from .results import FLAVOURS, MODES, PEERS

DESCRIPTION = """Times Selkie's flavours (apple, gcc, gnustep) beside GCC's libobjc, libobjc2 and ObjFW.
Exits 1 if a row does not build or fails its check, and 2 on bad usage; a missed target is only reported."""


def _names(known: tuple[str, ...] = ()) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        names = text.split(",")
        if known and (unknown := [name for name in names if name not in known]):
            raise argparse.ArgumentTypeError(f"'{unknown[0]}' is not one of {', '.join(known)}")
        return names

    return parse


def _path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run.py", description=DESCRIPTION)
    runtimes = (*FLAVOURS, *PEERS)

    add = parser.add_argument_group("what to measure").add_argument
    add("--rows", type=_names(), metavar="GLOB,...", help="rows or groups, as --list names them")
    add("--runtimes", type=_names(runtimes), default=runtimes, metavar="NAME,...", help=", ".join(runtimes))
    add("--modes", type=_names(MODES), metavar="MODE,...", help=", ".join(MODES))
    add("--quick", action="store_true", help="one short round of the headline mode, without the large rows")
    add("--rounds", type=int, metavar="N", help="processes per row and runtime (default 7)")
    add("--cpu-time", action="store_true", help="time by thread CPU time, which a busy machine disturbs less")
    add("--list", action="store_true", help="list the rows and stop")

    add = parser.add_argument_group("where things are").add_argument
    add("--tree", type=_path, default=BENCH.parent / "build", metavar="DIR", help="Selkie's build tree")
    add("--work", type=_path, metavar="DIR", help="for the built programs (default: bench in the tree)")
    add("--libobjc2", type=_path, metavar="PREFIX", help="where libobjc2 is installed")
    add("--objfw", type=_path, metavar="PREFIX", help="where ObjFW's runtime is installed")
    newest = "clang-19" if shutil.which("clang-19") else "clang"
    add("--clang", default=newest, metavar="PROGRAM", help="compiles for every runtime (default %(default)s)")

    add = parser.add_argument_group("reports").add_argument
    add(
        "--json", type=_path, metavar="FILE", help="save every sample (default: last.json in the work folder)"
    )
    add("--load", type=_path, metavar="FILE", help="report a saved run instead of measuring")
    add("--baseline", type=_path, metavar="FILE", help="show each flavour's gain since a saved run")
    add(
        "--publish", type=_path, metavar="PAGE", help="write the tables into this page, and a chart beside it"
    )

    options = parser.parse_args()
    if options.rounds is None:
        options.rounds = 1 if options.quick else 7
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    options.modes = options.modes or (["headline"] if options.quick else list(MODES))
    options.work = options.work or options.tree / "bench"
    return options
