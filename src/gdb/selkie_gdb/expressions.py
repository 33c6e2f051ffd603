"""Makes ivars in expressions mean what they do in the program.

clang describes every ivar as lying at offset 0, because only the runtime knows its place, and gdb believes it.
Nothing lets a script correct a type. So the commands that evaluate once are replaced by ones that first put
each ivar's true place in a convenience variable, and $ivar serves everywhere else.
"""

import re
from contextlib import contextmanager
from typing import Iterator, Optional

import gdb

from . import runtime

TOKEN = re.compile(r"""\s*(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$]+|->|::|\+\+|--|\S)""")
OPTIONS = re.compile(r"\s*(?:-[a-z].*?\s--(?:\s|$)|--\s)?\s*(?:/\w*)?")
OPENERS = {")": "(", "]": "["}


def is_name(token: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d][\w$]*|\$[\w$]*", token.strip()))


def may_be_ivar_of_self(name: str) -> bool:
    """A local variable hides an ivar, and an ivar a global."""
    try:
        block = gdb.selected_frame().block()
    except (gdb.error, RuntimeError):
        return False
    names: set[str] = set()
    while block and not block.is_static:
        names.update(symbol.name for symbol in block)
        block = block.superblock
    return "self" in names and name not in names


def operand_start(tokens: list[str]) -> int:
    """Where the postfix expression that ends the tokens begins."""
    start, depth = len(tokens), 0
    while start > 0:
        start -= 1
        token = tokens[start].strip()
        depth += (token in OPENERS) - (token in OPENERS.values())
        before = tokens[start - 1].strip() if start else ""
        is_suffix = token in OPENERS.values() and (before in OPENERS or is_name(before) and before != "sizeof")
        if depth == 0 and not is_suffix and token not in ("->", ".") and before not in ("->", "."):
            break
    return start


class Rewriter:
    def __init__(self) -> None:
        self.tokens: list[str] = []
        self.variables = 0

    def stand_in_for(self, value: gdb.Value) -> str:
        name = f"_selkie_{self.variables}"
        self.variables += 1
        has_place = value.address is not None
        gdb.set_convenience_variable(name, value.address if has_place else value)
        return f" (*${name})" if has_place else f" ${name}"

    def member(self, operand: list[str], name: str) -> Optional[str]:
        """What to write for `operand->name`, or None to leave it. The operand's side effects happen once."""
        try:
            owner = gdb.parse_and_eval("".join(operand[:-1]))
            if runtime.is_object_struct(owner.type) and owner.address is not None:
                instance = int(owner.address)
            else:
                instance = int(owner) if runtime.is_object_pointer(owner.type) else 0
        except gdb.error:
            return None
        ivar = runtime.ivar_of(instance, name)
        return self.stand_in_for(owner) + operand[-1] + name if ivar is None else self.stand_in_for(ivar)

    def add(self, token: str) -> None:
        name, before = token.strip(), self.tokens[-1].strip() if self.tokens else ""
        if is_name(name) and before in ("->", "."):
            start = operand_start(self.tokens[:-1])
            member = self.member(self.tokens[start:], name)
            if member:
                self.tokens[start:] = TOKEN.findall(member)
                return
        elif is_name(name) and before not in ("::", "struct", "union", "enum") and may_be_ivar_of_self(name):
            ivar = self.ivar_of_self(name)
            if ivar is not None:
                self.tokens += TOKEN.findall(self.stand_in_for(ivar))
                return
        elif name == ")" and self.ends_in_cast_to_class():
            self.tokens[-2:] = ["id"]
        self.tokens.append(token)

    def ends_in_cast_to_class(self) -> bool:
        """gdb cannot parse one, and `id` does as well, for the true class decides everything."""
        last = [token.strip() for token in self.tokens[-3:]]
        return last[::2] == ["(", "*"] and runtime.described_class(last[1]) is not None

    @staticmethod
    def ivar_of_self(name: str) -> Optional[gdb.Value]:
        receiver = gdb.selected_frame().read_var("self")
        if receiver.is_optimized_out or not runtime.is_object_pointer(receiver.type):
            return None
        return runtime.ivar_of(int(receiver), name)


def rewritten(argument: str) -> str:
    """Keeps the command's options and format. Other languages' expressions are left alone."""
    if gdb.current_language() not in ("objective-c", "c", "c++", "minimal"):
        return argument
    options = OPTIONS.match(argument)
    start = options.end() if options else 0
    rewriter = Rewriter()
    for token in TOKEN.findall(argument[start:]):
        rewriter.add(token)
    return argument[:start] + "".join(rewriter.tokens)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Reports an error as gdb's own commands do, with no mention of Python."""
    try:
        yield
    except gdb.error as error:
        raise gdb.GdbError(str(error)) from None


class Print(gdb.Command):
    """Print the value of an expression: print [[OPTION]... --] [/FMT] [EXP]
Selkie's version finds Objective-C ivars where the runtime has put them.
It takes the same options and formats as gdb's own; "help x" lists the formats."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        with plain_errors():
            gdb.execute(f"call {rewritten(argument)}")


class PrintObject(gdb.Command):
    """Ask an Objective-C object to describe itself: print-object EXP
Selkie's version also takes ivars, nil and tagged pointers."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not argument:
            raise gdb.GdbError("print-object needs an expression whose value is an object.")
        with plain_errors():
            pointer = int(gdb.parse_and_eval(rewritten(argument)).cast(gdb.lookup_type("unsigned long")))
            if pointer and not runtime.class_of(pointer):
                raise gdb.GdbError(f"{pointer:#x} is not an object.")
            text = gdb.parse_and_eval(f"((char *(*)(unsigned long))_NSPrintForDebugger)({pointer:#x})")
            gdb.write(runtime.read_string(int(text)) + "\n")


class SetVariable(gdb.Command):
    """Evaluate an expression for its assignments: set variable VAR = EXP
Selkie's version finds Objective-C ivars where the runtime has put them."""

    def invoke(self, argument: str, from_tty: bool) -> None:
        with plain_errors():
            gdb.parse_and_eval(rewritten(argument))


class IvarFunction(gdb.Function):
    """$ivar(OBJECT, "NAME") is that ivar of an Objective-C object, for watch, display and conditions."""

    def invoke(self, instance: gdb.Value, name: gdb.Value) -> gdb.Value:
        ivar = runtime.ivar_of(int(instance), name.string())
        if ivar is None:
            raise gdb.GdbError(f"{int(instance):#x} is not an object with an ivar {name.string()}.")
        return ivar


def install() -> None:
    Print("print", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
    PrintObject("print-object", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
    SetVariable("set variable", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
    IvarFunction("ivar")
