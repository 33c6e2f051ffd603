"""Makes `step` go from a message send into the method, and over the runtime's and Foundation's own code.

Hooks around gdb's `step` do this. While it runs, breakpoints on the functions that send catch a send from the
stepped frame. From there single instructions lead to the method, so caches, resolvers, swizzles and forwarding
targets all have their say. Whenever the step ends in Selkie's libraries, it is carried on.
"""

import os
import re
from typing import Optional

import gdb

from . import runtime

SENDS = ["objc_msgSend", "objc_msgSendSuper", "objc_msgSendSuper2", "method_invoke"]
SENDS += [f"{name}_stret" for name in SENDS] + ["objc_msgSend_fpret", "objc_msgSend_fp2ret"]
# What the compiler calls in place of a send. These may send in their turn.
SHORTCUTS = ["objc_alloc_init", "objc_opt_new"]
RUNTIME, FOUNDATION = "libobjc-selkie.so", "libFoundation-selkie.so"
JUMP_TO_METHOD = re.compile(r"jmp\s+(\*0x10\(%r11\)|\*%r11|QWORD PTR \[r11\+0x10\]|r11)|br\s")
QUIET = "suppress-cli-notifications"


def is_in(frame: gdb.Frame, *libraries: str) -> bool:
    return os.path.basename(gdb.solib_name(frame.pc()) or "").startswith(libraries)


def real_caller(frame: gdb.Frame) -> gdb.Frame:
    """The frame that the current function returns to, past those that gdb makes up."""
    while frame.type() == gdb.INLINE_FRAME:
        frame = frame.older()
    frame = frame.older()
    while frame.type() == gdb.TAILCALL_FRAME:
        frame = frame.older()
    return frame


def is_forwarding_invocation(frame: gdb.Frame) -> bool:
    selector = frame.read_register("x1" if "aarch64" in frame.architecture().name() else "rsi")
    return int(selector) != 0 and runtime.read_string(int(selector)) == "forwardInvocation:"


def quietly(command: str) -> None:
    gdb.execute(command, to_string=True)


class Entry(gdb.Breakpoint):
    """Stops at a function that sends, if that is on behalf of the stepped frame."""

    def __init__(self, address: int, origin: gdb.Frame) -> None:
        super().__init__(f"*{address:#x}", internal=True)
        self.silent, self.thread, self.origin = True, gdb.selected_thread().global_num, origin

    def stop(self) -> bool:
        frame = gdb.newest_frame()
        caller = frame.older()
        if caller and is_in(caller, FOUNDATION):
            return frame.name() == "objc_msgSend" and is_forwarding_invocation(frame)
        while caller and is_in(caller, RUNTIME):
            caller = caller.older()
        return caller == self.origin


def addresses_of(functions: list[str]) -> set[int]:
    found = set()
    for function in functions:
        try:
            found.add(runtime.address_of(function))
        except gdb.error:
            continue  # it is another processor's
    return found


class Step:
    """One `step` of the user's."""

    def __init__(self) -> None:
        self.origin = gdb.newest_frame()
        self.line = self.origin.find_sal().line
        self.sends, self.shortcuts = addresses_of(SENDS), addresses_of(SHORTCUTS)
        self.entries = [Entry(address, self.origin) for address in self.sends | self.shortcuts]
        self.was_quiet = gdb.parameter(QUIET)
        self.interruption: Optional[str] = None  # what to say, once something else has stopped the program
        gdb.set_parameter(QUIET, True)
        gdb.events.stop.connect(self.note_stop)

    def close(self) -> None:
        gdb.events.stop.disconnect(self.note_stop)
        gdb.set_parameter(QUIET, self.was_quiet)
        for entry in self.entries:
            entry.delete()

    def note_stop(self, event: gdb.StopEvent) -> None:
        users = [found for found in getattr(event, "breakpoints", []) if found.visible]
        if users:
            self.interruption = f"\nBreakpoint {users[0].number}, "
        elif isinstance(event, gdb.SignalEvent):
            self.interruption = ""

    def may_go_on(self) -> bool:
        return self.interruption is None and gdb.selected_thread() is not None

    def arm(self, is_armed: bool) -> None:
        for entry in self.entries:
            entry.enabled = is_armed

    def follow_send(self) -> None:
        """Stops at the method's first instruction. For nil, or code without lines, it stops in the sender."""
        sender = real_caller(gdb.newest_frame())
        return_address = sender.pc()
        self.arm(False)
        while self.may_go_on() and gdb.newest_frame().pc() != return_address:
            frame = gdb.newest_frame()
            instruction = frame.architecture().disassemble(frame.pc())[0]["asm"]
            quietly("nexti")
            if self.may_go_on() and JUMP_TO_METHOD.search(instruction) and not self.is_still_sending():
                frame = gdb.newest_frame()
                if not frame.find_sal().symtab and not is_in(frame, RUNTIME, FOUNDATION):
                    self.run_to(return_address, may_send=True)  # libffi's code, for one, has no caller to find
                break
        self.arm(True)

    def is_still_sending(self) -> bool:
        """The runtime's stubs, such as the one that forwards, are entered as methods are."""
        frame = gdb.newest_frame()
        return is_in(frame, RUNTIME) and not (frame.name() or "").endswith("]")

    def run_to(self, address: int, may_send: bool) -> None:
        self.arm(may_send)
        quietly(f"advance *{address:#x}")
        self.arm(True)

    def is_mid_line(self, frame: gdb.Frame) -> bool:
        place = frame.find_sal()
        return frame == self.origin and (place.line in (self.line, 0) or frame.pc() != place.pc)

    def carry_on(self) -> None:
        has_left_origin = False
        while self.may_go_on():
            frame = gdb.newest_frame()
            if frame.pc() in self.sends:
                self.follow_send()
            elif is_in(frame, RUNTIME, FOUNDATION) or has_left_origin and not frame.find_sal().symtab:
                may_send = frame.pc() in self.shortcuts or (frame.name() or "")[1:].startswith("[NSObject ")
                self.run_to(real_caller(frame).pc(), may_send)
            elif has_left_origin and self.is_mid_line(frame):
                quietly("step")
                has_left_origin = False
                continue
            else:
                if has_left_origin and frame != self.origin:
                    self.pass_prologue(frame)
                return
            has_left_origin = True

    def pass_prologue(self, frame: gdb.Frame) -> None:
        """Goes to where a breakpoint on the function would be, so that its arguments can be read."""
        function = frame.function()
        if not function or int(function.value().address) != frame.pc():
            return
        table = frame.find_sal().symtab.linetable()
        end = frame.block().end
        later = [entry.pc for entry in table if frame.pc() < entry.pc < end and entry.line]
        if later and self.has_prologue(frame):
            quietly(f"advance *{min(later):#x}")

    @staticmethod
    def has_prologue(frame: gdb.Frame) -> bool:
        """Optimised code may branch before its second line."""
        first = frame.architecture().disassemble(frame.pc(), count=2)
        return any(re.match(r"push\s+%?rbp|sub\s+sp|stp\s+x29", entry["asm"]) for entry in first)

    def where(self) -> str:
        """What gdb would have said."""
        if gdb.selected_thread() is None:
            return ""
        heading, _, line = gdb.execute("frame", to_string=True).partition("\n")
        if self.interruption is None and gdb.newest_frame() == self.origin and line:
            return line
        return (self.interruption or "") + re.sub(r"^#0 +", "", heading) + "\n" + line


def is_running() -> bool:
    return gdb.selected_thread() is not None and gdb.selected_thread().is_running()


class Hook(gdb.Command):
    """Runs around `step`, to follow Objective-C messages: selkie-step begin | end"""

    step: Optional[Step] = None
    has_prompted = False  # never under an IDE
    waits_for_prompt = False

    def abandon(self) -> None:
        if self.step:
            self.step.close()
        self.step, self.waits_for_prompt = None, False

    def complete_step(self, step: Step) -> None:
        try:
            step.carry_on()
            gdb.write(step.where())
        finally:
            self.abandon()
        gdb.execute("display")

    def before_prompt(self) -> None:
        """Also tidies up after a step that failed, for gdb then skips the second hook."""
        self.has_prompted = True
        waits, self.waits_for_prompt = self.waits_for_prompt, False
        if self.step and waits and not is_running():
            self.complete_step(self.step)
        else:
            self.abandon()

    def invoke(self, argument: str, from_tty: bool) -> None:
        if argument == "begin":
            self.abandon()
            if gdb.selected_thread() is not None and not is_in(gdb.newest_frame(), RUNTIME, FOUNDATION):
                self.step = Step()
        elif self.step and not is_running():
            self.complete_step(self.step)
        elif self.has_prompted:
            self.waits_for_prompt = True  # for a typed `step`, the second hook runs before the program stops
        else:
            self.abandon()


def install() -> None:
    hook = Hook("selkie-step", gdb.COMMAND_OBSCURE)
    gdb.events.before_prompt.connect(hook.before_prompt)
    gdb.execute("define hook-step\nselkie-step begin\nend\ndefine hookpost-step\nselkie-step end\nend")
