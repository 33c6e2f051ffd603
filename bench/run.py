#!/usr/bin/env python3
"""Builds and runs the benchmarks; see --help and docs/performance.md."""

import sys

if __name__ == "__main__":
    sys.dont_write_bytecode = True
    from runner.main import main

    sys.exit(main())
