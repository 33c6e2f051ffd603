"""Builds the benchmark programs. A file is made again only when its command or an input's content changes."""

import hashlib
import os
import re
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from .results import BenchError
from .runtimes import FEATURES, Runtime

BENCH = Path(__file__).resolve().parent.parent

# Fixed alignment keeps a two-nanosecond loop from changing speed with the code that is linked before it.
OPTIMISED = ("-O2", "-falign-functions=64", "-falign-loops=32", "-g1")
COMMON = ("-std=gnu11", "-D_GNU_SOURCE", "-fPIE", f"-I{BENCH}/harness")


@cache
def _digest(path: Path, _modified: int) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def make(output: Path, command: Sequence[object], inputs: Sequence[Path]) -> Path:
    """Runs `command -o output` unless the output was last made by this command from these inputs."""
    words = [str(word) for word in (*command, "-o", output)]
    digests = b"".join(_digest(path, path.stat().st_mtime_ns) for path in inputs)
    recipe = hashlib.sha256(repr(words).encode() + digests).hexdigest()
    stamp = output.with_name(output.name + ".recipe")
    if output.exists() and stamp.exists() and stamp.read_text() == recipe:
        return output
    output.parent.mkdir(parents=True, exist_ok=True)
    stamp.unlink(missing_ok=True)
    finished = subprocess.run(words, capture_output=True, text=True, check=False)
    if finished.returncode != 0:
        raise BenchError(f"cannot build {output}:\n{finished.stderr}")
    stamp.write_text(recipe)
    return output


def write_if_changed(path: Path, content: bytes) -> Path:
    if not path.exists() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return path


def _directive(source: Path, name: str) -> list[str]:
    found = re.search(rf"^// {name}: (.*)$", source.read_text(encoding="utf-8"), re.MULTILINE)
    return found[1].split() if found else []


class Builder:
    """Builds for one runtime, in a folder of its own."""

    def __init__(self, runtime: Runtime, work: Path) -> None:
        self.runtime = runtime
        self.folder = work / (runtime.name if runtime.prefix else "system-gcc")

    def compile(self, source: Path, flags: Sequence[str], headers: Sequence[Path]) -> Path:
        if source.suffix == ".m":
            flags = (*self.runtime.flags, "-fobjc-exceptions", "-fexceptions", *flags)
        command = (*self.runtime.compiler, *COMMON, *flags, *_directive(source, "flags"), "-c", source)
        return make(self.folder / f"{source.parent.name}-{source.stem}.o", command, (source, *headers))

    def link(self, name: str, objects: Sequence[Path], libraries: Sequence[str] = ()) -> Path:
        command = (*self.runtime.compiler, *objects, *libraries, *self.runtime.libraries, "-pthread")
        return make(self.folder / name, command, (*objects, *self.runtime.installed("lib/*.o")))

    def _compile_rows(self, sources: Sequence[Path], flags: Sequence[str]) -> list[Path]:
        usable = [
            source for source in sources if FEATURES[self.runtime.abi] >= {*_directive(source, "needs")}
        ]
        headers = (
            *sorted(BENCH.rglob("*.h")),
            *BENCH.glob("abi/*.inc"),
            *self.runtime.installed("include/**/*.h"),
        )

        def compile_one(source: Path) -> Path:
            return self.compile(source, (*OPTIMISED, *(flags if source.suffix == ".m" else ())), headers)

        harness = [BENCH / "harness" / name for name in ("main.c", "memory.c", "threads.c")]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(compile_one, (*harness, *usable)))

    def runtime_suite(self) -> Path:
        abi = BENCH / "abi" / self.runtime.abi
        callee = BENCH / "harness/callee.c"
        command = (*self.runtime.compiler, *OPTIMISED, "-fPIC", "-shared", callee)
        library = make(self.folder / "libcallee.so", command, (callee, callee.with_suffix(".h")))
        objects = self._compile_rows((*abi.glob("*.m"), *sorted(BENCH.glob("rows/*.m"))), (f"-I{abi}",))
        return self.link("runtime", (*objects, library))

    def foundation_suite(self) -> Path | None:
        if self.runtime.foundation is None:
            return None
        objects = self._compile_rows(sorted(BENCH.glob("foundation/*.m")), self.runtime.foundation)
        return self.link("foundation", objects, self.runtime.foundation_libraries)
