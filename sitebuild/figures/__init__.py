"""The figures, a module per page. Labels come from the worked numbers, so they cannot drift.

A page's module lists its figures in `FIGURES`, and any files for readers in `DOWNLOADS`.
"""
