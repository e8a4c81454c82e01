"""Drop the points of a long line that no eye would miss."""

import numpy as np

from rocguide.inputs import Floats

FEW, TOLERANCE = 64, 0.25


def visible(xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """Douglas and Peucker's method: keep the point farthest from each chord, and split there."""
    if len(xs) <= FEW:
        return xs, ys
    nearby = _extremes_of_columns(xs, ys)
    points = xs[nearby] + 1j * ys[nearby]
    kept, chords = {0, len(points) - 1}, [(0, len(points) - 1)]
    while chords:
        start, end = chords.pop()
        offsets = points[start : end + 1] - points[start]
        chord = offsets[-1]
        along = np.clip((offsets / chord).real, 0, 1) if chord else 0
        distances = abs(offsets - along * chord)
        if distances.max() > TOLERANCE:
            kept.add(farthest := start + int(distances.argmax()))
            chords += [(start, farthest), (farthest, end)]
    return points[sorted(kept)].real, points[sorted(kept)].imag


def _extremes_of_columns(xs: Floats, ys: Floats) -> list[int]:
    """A quick first cut: the first, last, highest and lowest point of each unit's width."""
    starts = np.flatnonzero(np.diff(np.floor(xs), prepend=np.nan) != 0).tolist()
    kept: set[int] = set()
    for start, end in zip(starts, [*starts[1:], len(xs)], strict=True):
        heights = ys[start:end]
        kept |= {start, end - 1, start + int(heights.argmin()), start + int(heights.argmax())}
    return sorted(kept)
