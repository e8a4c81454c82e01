"""The rows to judge in, their results out: curves, intervals, tests and warnings."""
