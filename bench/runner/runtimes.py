"""The runtimes to compare. Each is an ABI and a prefix, so a flavour is built exactly as its peer is."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from .results import BenchError

# What a source may ask for with a `// needs:` line, and which ABIs have it.
FEATURES = {
    "apple": {"arc", "blocks", "exchange"},
    "gcc": {"exchange"},
    "gnustep": {"arc", "blocks", "exchange"},
    "objfw": {"arc"},
}


@dataclass(frozen=True)
class Runtime:
    name: str
    abi: str
    prefix: Path | None  # None for the system's own
    compiler: tuple[str, ...]  # compiles and links
    flags: tuple[str, ...]
    libraries: tuple[str, ...]
    foundation: tuple[str, ...] | None = None  # the flags that Foundation adds, if there is one
    foundation_libraries: tuple[str, ...] = ()

    def installed(self, pattern: str) -> list[Path]:
        return sorted(self.prefix.glob(pattern)) if self.prefix else []


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def _search_flags(prefix: Path) -> tuple[str, ...]:
    # An RPATH, unlike a RUNPATH, outranks LD_LIBRARY_PATH: no other libobjc can be timed by mistake.
    return (f"-L{prefix}/lib", "-Xlinker", f"-rpath={prefix}/lib", "-Wl,--disable-new-dtags")


def _apple(tree: Path, clang: str) -> Runtime:
    compiler = ("env", f"SELKIE_CLANG={clang}", str(tree / "bin/selkie"), "cc")
    prefix = tree / "lib/selkie/apple"
    foundation = () if any(prefix.glob("lib/libFoundation.so*")) else None
    return Runtime("apple", "apple", prefix, compiler, ("-fno-objc-arc",), (), foundation)


def _gcc_headers() -> Path | None:
    if not shutil.which("gcc"):
        return None
    headers = Path(output_of("gcc", "-print-file-name=include"))
    return headers if (headers / "objc/runtime.h").exists() else None


def _gnustep_base_flags() -> tuple[str, ...] | None:
    if not shutil.which("gnustep-config"):
        return None
    headers = output_of("gnustep-config", "--variable=GNUSTEP_SYSTEM_HEADERS")
    if not Path(headers, "Foundation/Foundation.h").exists():
        return None
    return ("-isystem", headers, "-fconstant-string-class=NSConstantString")


def _gcc(name: str, prefix: Path | None, clang: str) -> Runtime:
    # GCC's folder also holds its own stddef.h and the like, which must not hide clang's.
    headers = ("-isystem", f"{prefix}/include") if prefix else ("-idirafter", str(_gcc_headers()))
    libraries = (*(_search_flags(prefix) if prefix else ()), "-lobjc")
    flags = ("-fobjc-runtime=gcc", *headers)
    return Runtime(
        name, "gcc", prefix, (clang,), flags, libraries, _gnustep_base_flags(), ("-lgnustep-base",)
    )


def _gnustep(name: str, prefix: Path, clang: str) -> Runtime:
    # From clang 18, version 2.2 calls objc_alloc_init and objc_retain; earlier compilers treat it as 2.0.
    flags = (
        "-fobjc-runtime=gnustep-2.2",
        "-fno-objc-legacy-dispatch",
        "-fblocks",
        "-isystem",
        f"{prefix}/include",
    )
    return Runtime(name, "gnustep", prefix, (clang,), flags, (*_search_flags(prefix), "-lobjc"))


def _objfw(prefix: Path, clang: str) -> Runtime:
    flags = ("-fobjc-runtime=objfw-1.6", "-isystem", f"{prefix}/include")
    return Runtime("ObjFW", "objfw", prefix, (clang,), flags, (*_search_flags(prefix), "-lobjfwrt"))


def _has_library(prefix: Path, stem: str = "libobjc") -> bool:
    return any(prefix.glob(f"lib/{stem}.so*"))


def find_runtimes(
    wanted: list[str], tree: Path, clang: str, libobjc2: Path | None, objfw: Path | None
) -> list[Runtime]:
    """Those of the wanted runtimes that are present. An absent one gets a note; a wrong prefix is an error."""
    for prefix, stem in ((libobjc2, "libobjc"), (objfw, "libobjfwrt")):
        if prefix and not _has_library(prefix, stem):
            raise BenchError(f"{prefix} is not an installed prefix: it has no lib/{stem}.so")
    flavours = tree / "lib/selkie"

    def flavour(runtime: Runtime) -> Runtime | str:
        return runtime if _has_library(flavours / runtime.name) else f"it is not built in {flavours}"

    candidates = {
        "apple": flavour(_apple(tree, clang)),
        "gcc": flavour(_gcc("gcc", flavours / "gcc", clang)),
        "gnustep": flavour(_gnustep("gnustep", flavours / "gnustep", clang)),
        "GCC": _gcc("GCC", None, clang) if _gcc_headers() else "install Debian's gobjc",
        "libobjc2": _gnustep("libobjc2", libobjc2, clang) if libobjc2 else "give its prefix as LIBOBJC2",
        "ObjFW": _objfw(objfw, clang) if objfw else "give its prefix as OBJFW",
    }
    found = []
    for name, candidate in candidates.items():
        if name in wanted and isinstance(candidate, str):
            print(f"Skipping {name}: {candidate}.", file=sys.stderr)
        elif name in wanted and isinstance(candidate, Runtime):
            found.append(candidate)
    if not found:
        raise BenchError("none of the runtimes asked for is present")
    return found
