"""Teaches gdb about objects and messages on Selkie's apple flavour."""

from . import expressions, printers, stepping


def install() -> None:
    printers.install()
    expressions.install()
    stepping.install()
