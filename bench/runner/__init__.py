"""The benchmark runner: finds the runtimes, builds a suite for each, measures, and reports."""
