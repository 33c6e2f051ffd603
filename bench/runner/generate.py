"""Generates the start-up programs.

Compiling 100,000 methods would take minutes per runtime. So one unit of classes is compiled, with a tag in
every name that is its own, and the other units are copies of that object file with the tag rewritten. Tags are
all of one length, so nothing in the file moves.
"""

import random
from dataclasses import dataclass
from pathlib import Path

from .build import BENCH, Builder, write_if_changed

UNITS = 50
VOCABULARY = 1000  # selectors that all classes draw on
OWN_SELECTOR_SHARE = 2  # one method in this many has a selector that no other class uses


@dataclass(frozen=True)
class Shape:
    classes: int
    methods: int


def _tag(unit: int) -> str:
    return f"Unit{unit:03}"


def _class_source(name: str, methods: int, chooser: random.Random) -> str:
    """A class whose methods each send the next, so that it has as many sends as methods."""
    own = [f"own{name}Step{i}" for i in range(methods // OWN_SELECTOR_SHARE)]
    shared = [f"commonStep{i}" for i in chooser.sample(range(VOCABULARY), methods - 1 - len(own))]
    selectors = ["run", *shared, *own]
    results = [*(f"[self {selector}:value + 1]" for selector in selectors[1:]), "value + 1"]
    bodies = [f"- (long){s}:(long)value {{ return {result}; }}\n" for s, result in zip(selectors, results)]
    return f"@interface {name} : Generated\n@end\n@implementation {name}\n{''.join(bodies)}@end\n"


def _unit_source(shape: Shape) -> str:
    chooser = random.Random(1)
    names = [f"{_tag(0)}Class{i}" for i in range(shape.classes // UNITS)]
    classes = "".join(_class_source(name, shape.methods, chooser) for name in names)
    cases = "".join(f"case {i}: return [[{name} make] run:0];\n" for i, name in enumerate(names))
    entry = f"long run{_tag(0)}(long index) {{\nswitch (index) {{\n{cases}}}\nreturn 0;\n}}\n"
    return f'#include "generated.h"\n{classes}{entry}'


def _table_source(shape: Shape) -> str:
    entries = [f"run{_tag(unit)}" for unit in range(UNITS)]
    return (
        '#include "generated.h"\n'
        + "".join(f"long {entry}(long index);\n" for entry in entries)
        + f"const Unit UNITS[] = {{{', '.join(entries)}}};\n"
        + f"const long UNIT_COUNT = {UNITS}, CLASSES_PER_UNIT = {shape.classes // UNITS};\n"
        + f"const long METHODS_PER_CLASS = {shape.methods};\n"
    )


def build_program(builder: Builder, shape: Shape) -> Path:
    name = f"start-{shape.classes}x{shape.methods}"
    folder = builder.folder / f"{name}.sources"
    headers = (BENCH / "startup/generated.h", BENCH / "harness/memory.h")
    unit, table, *rest = (
        builder.compile(source, ("-O1", f"-I{BENCH}/startup"), headers)
        for source in (
            write_if_changed(folder / "unit.m", _unit_source(shape).encode()),
            write_if_changed(folder / "table.m", _table_source(shape).encode()),
            BENCH / "startup/main.m",
            BENCH / "harness/memory.c",
        )
    )
    original = unit.read_bytes()
    copies = [
        write_if_changed(folder / f"{_tag(i)}.o", original.replace(_tag(0).encode(), _tag(i).encode()))
        for i in range(UNITS)
    ]
    # Unpacked, the relocations take 10 MiB and more, which hides the runtimes' own costs.
    return builder.link(name, (*rest, table, *copies), ("-Wl,-z,pack-relative-relocs",))
