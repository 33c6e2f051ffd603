"""Reads classes and ivars from the program's memory.

It runs no code there and needs no debugging information for the runtime, so it works on core files and with a
stripped library. src/abi/apple/debugger.c asserts the offsets below.
"""

import re
from dataclasses import dataclass
from typing import Iterator, Optional

import gdb

WORD = 8
CLASS_MASK = 0x0000FFFFFFFFFFF8
CLASS_SUPERCLASS, CLASS_FLAGS, CLASS_RECORD = 8, 28, 32
CLASS_REALIZED, CLASS_META = 1, 2
RECORD_NAME, RECORD_EXTRAS, EXTRAS_IVARS = 0, 104, 32
COMPILED_NAME = 24
DEEPEST_HIERARCHY, MOST_IVARS = 1000, 100_000  # beyond these, the memory is not a class

ENCODED_TYPES = {
    "c": "signed char", "C": "unsigned char", "B": "unsigned char", "s": "short", "S": "unsigned short",
    "i": "int", "I": "unsigned int", "l": "int", "L": "unsigned int", "q": "long", "Q": "unsigned long",
    "f": "float", "d": "double", "D": "long double", "*": "char *", ":": "char *", "^": "void *",
    "@": "id", "#": "Class",
}  # fmt: skip


def read_number(address: int, size: int = WORD) -> int:
    return int.from_bytes(gdb.selected_inferior().read_memory(address, size), "little")


def value_at(address: int, value_type: gdb.Type) -> gdb.Value:
    return gdb.Value(address).cast(value_type.pointer()).dereference()


def read_string(address: int) -> str:
    return value_at(address, gdb.lookup_type("char")).address.string("utf-8", "replace")


def address_of(symbol: str) -> int:
    return int(gdb.parse_and_eval(f"(unsigned long)&{symbol}"))


def type_named(name: str) -> Optional[gdb.Type]:
    try:
        return gdb.parse_and_eval(f"({name} *)0").type.target()
    except gdb.error:
        return None


def is_object_struct(struct: gdb.Type) -> bool:
    """Whether the type is a class's, or what `id` or `Class` points to."""
    struct = struct.strip_typedefs()
    if struct.code != gdb.TYPE_CODE_STRUCT:
        return False
    if struct.name in ("objc_object", "objc_class"):
        return True
    first = next(iter(struct.fields()), None)
    if first is None or not first.is_base_class:
        return first is not None and first.name == "isa" and first.type.name == "Class"
    return is_object_struct(first.type)


def is_object_pointer(pointer: gdb.Type) -> bool:
    pointer = pointer.strip_typedefs()
    return pointer.code == gdb.TYPE_CODE_PTR and is_object_struct(pointer.target())


def described_class(name: str) -> Optional[gdb.Type]:
    for look_up in (gdb.lookup_static_symbol, gdb.lookup_global_symbol):
        found = look_up(name, gdb.SYMBOL_STRUCT_DOMAIN)
        if found and is_object_struct(found.type):
            return found.type
    return None


@dataclass
class Ivar:
    name: str
    encoding: str
    offset: int
    size: int
    declarer: str

    def described_field(self) -> Optional[gdb.Field]:
        """The compiler's description, which is right about everything but the offset."""
        struct = described_class(self.declarer)
        return next((field for field in (struct.fields() if struct else []) if field.name == self.name), None)

    def encoded_type(self) -> gdb.Type:
        name = ENCODED_TYPES.get(self.encoding.lstrip("rA")[:1])
        found = name and (type_named(name) or type_named("void *"))
        if found and found.sizeof == self.size:
            return found
        return gdb.lookup_type("unsigned char").array(self.size - 1)

    def value_in(self, instance: int) -> gdb.Value:
        field, address = self.described_field(), instance + self.offset
        if not field or not field.bitsize:
            return value_at(address, field.type if field else self.encoded_type())
        first_bit, width = field.bitpos % 8, field.bitsize
        bits = read_number(address, (first_bit + width + 7) // 8) >> first_bit & (1 << width) - 1
        if bits >> width - 1 and int(gdb.Value(-1).cast(field.type)) < 0:
            bits -= 1 << width
        return gdb.Value(bits).cast(field.type)


@dataclass
class Class:
    address: int

    def has(self, flag: int) -> bool:
        return bool(read_number(self.address + CLASS_FLAGS, 4) & flag)

    def record(self) -> int:
        """Until the class is realised, this is what the compiler wrote."""
        return read_number(self.address + CLASS_RECORD)

    def is_meta(self) -> bool:
        return self.has(CLASS_META) if self.has(CLASS_REALIZED) else bool(read_number(self.record(), 4) & 1)

    def name(self) -> str:
        place = RECORD_NAME if self.has(CLASS_REALIZED) else COMPILED_NAME
        return read_string(read_number(self.record() + place))

    def own_ivars(self) -> Iterator[Ivar]:
        if not self.has(CLASS_REALIZED):
            return
        ivars = read_number(self.record() + RECORD_EXTRAS) + EXTRAS_IVARS
        items = read_number(ivars)
        for index in range(min(read_number(ivars + WORD, 4), MOST_IVARS)):
            ivar = read_number(items + index * WORD)
            offset, name, encoding = (read_number(ivar + word * WORD) for word in range(3))
            if name:
                yield Ivar(
                    read_string(name),
                    read_string(encoding) if encoding else "",
                    read_number(offset, 4),
                    read_number(ivar + 3 * WORD + 4, 4),
                    self.name(),
                )

    def ivars(self) -> list[Ivar]:
        """The inherited ones first, without the isa."""
        found: list[Ivar] = []
        address = self.address
        for _ in range(DEEPEST_HIERARCHY):
            found[:0] = (ivar for ivar in Class(address).own_ivars() if ivar.offset)
            address = read_number(address + CLASS_SUPERCLASS)
            if not address:
                break
        return found


def is_tagged(pointer: int) -> bool:
    return bool(pointer & 1)


def class_of(pointer: int) -> Optional[Class]:
    """None unless the pointer leads to something that looks like a class."""
    try:
        if is_tagged(pointer):
            basic = read_number(address_of("objc_debug_taggedpointer_classes") + (pointer & 15) * WORD)
            extended = address_of("objc_debug_taggedpointer_ext_classes") + (pointer >> 4 & 255) * WORD
            found = Class(basic or read_number(extended))
        else:
            found = Class(read_number(pointer) & CLASS_MASK)
        root_metaclass = read_number(read_number(found.address))
        is_class = read_number(root_metaclass) == root_metaclass and re.fullmatch(r"[^\0-\x1f]+", found.name())
        return found if is_class else None
    except gdb.error:
        return None


def ivar_of(instance: int, name: str) -> Optional[gdb.Value]:
    cls = None if is_tagged(instance) else class_of(instance)
    if cls and name == "isa":  # without the count and flags that share its word
        return gdb.Value(cls.address).cast(type_named("Class") or gdb.lookup_type("void").pointer())
    ivar = next((ivar for ivar in reversed(cls.ivars() if cls else []) if ivar.name == name), None)
    return ivar.value_in(instance) if ivar else None
