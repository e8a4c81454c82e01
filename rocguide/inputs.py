"""Check arguments once, at the entrance, so that the metrics are plain arithmetic."""

import inspect
import warnings
from collections.abc import Iterable
from decimal import Decimal
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Floats = NDArray[np.float64]


class InputError(ValueError):
    """An argument that has no right answer. The message names the cause and the fix."""


class Rows(NamedTuple):
    """Checked rows of a two-class problem, none with zero weight. Clusters are numbered from 0."""

    is_positive: NDArray[np.bool_]
    scores: Array
    weights: Floats | None = None
    clusters: Array | None = None

    def take(self, rows: Array) -> "Rows":
        weights, clusters = (None if one is None else one[rows] for one in self[2:])
        return Rows(self.is_positive[rows], self.scores[rows], weights, clusters)

    def rescaled(self) -> "Rows":
        """With extreme weights brought near 1, so that their products stay in range."""
        if self.weights is None or 1e-50 < self.weights.max() < 1e50:
            return self
        weights = self.weights / self.weights.max()
        if not weights.all():
            raise InputError("sample_weight spans too wide a range. Set the smallest weights to 0.")
        return self._replace(weights=weights)


def binary_rows(
    y_true: ArrayLike,
    y_score: ArrayLike,
    pos_label: object = None,
    sample_weight: ArrayLike | None = None,
    cluster: ArrayLike | None = None,
    score_name: str = "y_score",
) -> Rows:
    """Check the arguments that every two-class function takes."""
    labels = column(y_true, "y_true")
    scores = column(y_score, score_name)
    require_same_length(labels, scores, score_name)
    if scores.dtype.kind in "OUS" and len(distinct(scores)) <= 2 < len(distinct(labels)):
        raise InputError(_label_problem(distinct(labels), scores, pos_label))
    scores = finite(scores, score_name)
    ids = None if cluster is None else _cluster_ids(cluster, labels)
    weights = None if sample_weight is None else _weights(sample_weight, labels)
    if weights is not None and not weights.all():
        kept = weights > 0
        labels, scores, weights = labels[kept], scores[kept], weights[kept]
        ids = None if ids is None else ids[kept]
    clusters = None if ids is None else _numbered(ids)
    return Rows(_find_positives(labels, scores, pos_label), scores, weights, clusters)


def array(values: ArrayLike, name: str) -> Array:
    """An array with no missing values, in a type that holds each of them exactly."""
    if np.ma.is_masked(values):  # type: ignore[no-untyped-call, unused-ignore]
        raise InputError(f"{name} has masked entries. Drop those rows from every argument.")
    try:
        result = np.asarray(values)
    except ValueError as error:
        raise InputError(f"{name} has rows of unequal length. Pass a rectangular table.") from error
    if result.size == 0:
        raise InputError(f"{name} is empty. Pass at least one value.")
    if not isinstance(values, np.ndarray) and _may_have_been_coerced(values, result):
        result = np.asarray(values, dtype=object)
    if result.dtype == object and np.ndim(result.flat[0]) > 0:
        raise InputError(f"{name} holds a list in each row. Pass one value a row, or a 2-D array.")
    if result.dtype.kind in "fmMO":
        missing = _are_missing(result) if result.dtype == object else np.isnan(result)
        if np.any(missing):
            raise InputError(
                f"{name} has a missing value (NaN or None) at position {_first_row(missing)}. "
                "Fill it in, or drop that row from every argument."
            )
    return result


def column(values: ArrayLike, name: str) -> Array:
    """One value a row."""
    result = array(values, name)
    if result.ndim == 2 and result.shape[1] == 1:
        return result[:, 0]
    if result.ndim == 2 and result.shape[1] == 2 and ("score" in name or "prob" in name):
        raise InputError(
            f"{name} has two columns. Pass the positive class's column, such as proba[:, 1]."
        )
    if result.ndim != 1:
        hint = " For a column per class, use multiclass_auc." if "score" in name else ""
        raise InputError(f"{name} has shape {result.shape}. Pass a flat list or column.{hint}")
    return result


def finite(values: Array, name: str) -> Array:
    """Finite real numbers, left in their own type so that close scores stay distinct."""
    if values.dtype == object:
        if all(isinstance(value, Integral) for value in values.flat):
            return values
        if all(isinstance(value, Real | Decimal | np.bool_) for value in values.flat):
            values = values.astype(np.float64)
    if values.dtype.kind not in "biuf":
        example = next((v for v in values.flat if not isinstance(v, Real)), values.flat[0])
        raise InputError(f"{name} must hold real numbers, not values like '{example}'. Convert it.")
    if values.dtype.kind == "f" and np.isinf(values).any():
        raise InputError(
            f"{name} has an infinite value at position {_first_row(np.isinf(values))}. "
            "Replace it with a finite number."
        )
    return values


def require_same_length(labels: Array, other: Array, name: str) -> None:
    if len(labels) != len(other):
        raise InputError(
            f"y_true has {len(labels)} rows but {name} has {len(other)}. "
            "They are paired by position, so their lengths must be equal."
        )


def require_fraction(value: float, name: str, *, zero: bool = False, one: bool = False) -> None:
    """Require a number between 0 and 1; `zero` and `one` admit the ends."""
    if isinstance(value, Real) and (0 < value < 1 or (zero and value == 0) or (one and value == 1)):
        return
    bounds = f"{'at least' if zero else 'above'} 0 and {'at most' if one else 'below'} 1"
    raise InputError(f"{name} must be a fraction, {bounds}, but is {value!r}.")


def require_positive(value: float, name: str) -> None:
    if not (isinstance(value, Real) and 0 < value < np.inf):
        raise InputError(f"{name} must be a finite int or float above 0, but is {value!r}.")


def require_count(value: int, name: str, least: int) -> None:
    if not (isinstance(value, Integral) and value >= least):
        raise InputError(f"{name} must be a whole number of at least {least}, but is {value!r}.")


def require_choice(value: str, name: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be one of {listed(choices)}, but is {value!r}.")


def warn(message: str) -> None:
    """Warn at the line that called the package."""
    frame, depth = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") in ("rocguide", "rocguide.intervals"):
        frame, depth = frame.f_back, depth + 1
    warnings.warn(message, stacklevel=depth)


def warn_of_hard_labels(scores: Array) -> None:
    # The first few rows nearly always settle it, which saves a pass over the rest.
    if len(set(scores[:16].tolist())) > 2:
        return
    lowest, highest = scores.min(), scores.max()
    if lowest != highest and np.all((scores == lowest) | (scores == highest)):
        warn(
            "The scores take only two values, like the hard labels from predict(). "
            "To judge a ranking, pass the positive class's column of predict_proba()."
        )


def distinct(values: Array) -> list[Any]:
    """Distinct values in order of appearance; unlike np.unique, it accepts mixed types."""
    return list(dict.fromkeys(values.tolist()))


def listed(values: Iterable[object], most: int = 5) -> str:
    items = list(values)
    return ", ".join(map(repr, items[:most])) + (", ..." if len(items) > most else "")


def _may_have_been_coerced(values: ArrayLike, result: Array) -> bool:
    """numpy turns NaN among strings into 'nan', and a list's huge integers into floats."""
    if result.dtype.kind == "f" and isinstance(values, list | tuple):
        return bool(np.abs(result).max() >= 2.0**63)
    return result.dtype.kind in "US"


def _is_missing(value: Any) -> bool:
    try:
        return value is None or bool(value != value)
    except TypeError:  # pandas.NA refuses to be true or false
        return True


_are_missing = np.vectorize(_is_missing, otypes=[bool])


def _first_row(flags: Array) -> int:
    return int(np.nonzero(np.atleast_1d(flags))[0][0])


def _weights(sample_weight: ArrayLike, labels: Array) -> Floats:
    weights = finite(column(sample_weight, "sample_weight"), "sample_weight").astype(np.float64)
    require_same_length(labels, weights, "sample_weight")
    if weights.min() < 0:
        raise InputError(
            f"sample_weight is negative at position {_first_row(weights < 0)}. "
            "A weight counts rows, so use 0 or more."
        )
    if weights.max() == 0:
        raise InputError("sample_weight is 0 for every row. Give each class some weight.")
    if weights.max() > np.finfo(np.float64).max / (2 * len(weights)):
        raise InputError("sample_weight is too large to add up. Divide it by a constant.")
    return weights


def _cluster_ids(cluster: ArrayLike, labels: Array) -> Array:
    ids = column(cluster, "cluster")
    require_same_length(labels, ids, "cluster")
    if ids.dtype.kind in "OU" and np.any(blank := ids == ""):
        raise InputError(
            f"cluster has a missing value (empty text) at position {_first_row(blank)}. "
            "Fill it in, or drop that row from every argument."
        )
    return ids


def _numbered(ids: Array) -> Array:
    """In order of appearance, so that renaming the clusters changes no seeded result."""
    if ids.dtype.kind in "biuf":  # several times faster than the loop
        _, first_rows, ranks = np.unique(ids, return_index=True, return_inverse=True)
        return np.argsort(np.argsort(first_rows))[ranks]
    numbers = {name: number for number, name in enumerate(distinct(ids))}
    return np.array([numbers[name] for name in ids.tolist()])


def _find_positives(labels: Array, scores: Array, pos_label: object) -> NDArray[np.bool_]:
    # Two comparisons accept good labels. Listing the distinct ones is slow, so only errors do.
    positive = 1 if pos_label is None else pos_label
    if labels.dtype.kind in "US" or isinstance(positive, str):
        labels = labels.astype(object, copy=False)  # numpy 1 cannot compare text with numbers
    if np.ndim(positive) == 0 and not _is_missing(positive):  # type: ignore[arg-type]
        is_positive = labels == positive
        other = labels[is_positive.argmin()]
        positives, negatives = np.count_nonzero(is_positive), np.count_nonzero(labels == other)
        two_classes = 0 < positives < len(labels) and positives + negatives == len(labels)
        if two_classes and (pos_label is not None or other == 0 or other == -1):
            return is_positive
    raise InputError(_label_problem(distinct(labels), scores, pos_label))


def _label_problem(labels: list[Any], scores: Array, pos_label: object) -> str:
    if len(labels) > 2 and len(distinct(scores)) <= 2:
        return (
            f"y_true has {len(labels)} distinct values but the scores have at most two, so the "
            "arguments look swapped. Pass the labels first and the scores second."
        )
    if len(labels) > 2:
        return (
            f"y_true has {len(labels)} distinct labels ({listed(labels)}), not two. "
            "Recode them as two classes, or use multiclass_auc."
        )
    if len(labels) == 1:
        return (
            f"y_true has only one class ({labels[0]!r}) among the rows that count. "
            "Both positives and negatives are needed: use more rows, or a stratified split."
        )
    if pos_label is None:
        return f"y_true has the labels {listed(labels)}. Say which is positive with pos_label."
    return f"pos_label={pos_label!r} is not in y_true. Choose one of {listed(labels)}."
