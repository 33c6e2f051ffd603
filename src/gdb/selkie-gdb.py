"""What gdb loads with Selkie's runtime. For a static program, `source` this file."""

import os
import sys

if "selkie_gdb" not in sys.modules:
    sys.path.insert(0, os.path.normpath(os.path.join(os.path.realpath(__file__), "../../../selkie")))
    selkie_wrote_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        import selkie_gdb

        selkie_gdb.install()
    finally:
        sys.dont_write_bytecode = selkie_wrote_no_bytecode
        del sys.path[0]
