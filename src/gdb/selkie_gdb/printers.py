"""Shows a pointer with its true class, an object with that class's ivars, and a selector by name."""

from typing import Iterator, Union

import gdb

from . import runtime


class PointerPrinter:
    def __init__(self, pointer: int, cls: runtime.Class) -> None:
        self._pointer, self._class = pointer, cls

    def to_string(self) -> str:
        if self._class.is_meta():
            return f"{self._pointer:#x} <class {self._class.name()}>"
        return f"{self._pointer:#x} <{self._class.name()}>"


class InstancePrinter:
    def __init__(self, instance: int, cls: runtime.Class) -> None:
        self._instance, self._class = instance, cls

    def to_string(self) -> str:
        return self._class.name()

    def children(self) -> Iterator[tuple[str, gdb.Value]]:
        return ((ivar.name, ivar.value_in(self._instance)) for ivar in self._class.ivars())


class SelectorPrinter:
    def __init__(self, selector: int) -> None:
        self._selector = selector

    def to_string(self) -> str:
        try:
            return f"@selector({runtime.read_string(self._selector)})"
        except gdb.error:
            return f"{self._selector:#x}"


def printer_for(value: gdb.Value) -> Union[PointerPrinter, InstancePrinter, SelectorPrinter, None]:
    if value.type.name == "SEL":
        return SelectorPrinter(int(value))
    if runtime.is_object_pointer(value.type):
        pointer = int(value)
        cls = runtime.class_of(pointer)
        return PointerPrinter(pointer, cls) if cls else None
    if runtime.is_object_struct(value.type) and value.address is not None:
        instance = int(value.address)
        cls = None if runtime.is_tagged(instance) else runtime.class_of(instance)
        return InstancePrinter(instance, cls) if cls and not cls.is_meta() else None
    return None


def install() -> None:
    printer_for.name = "selkie"  # type: ignore[attr-defined]
    printer_for.enabled = True  # type: ignore[attr-defined]
    gdb.pretty_printers.append(printer_for)
