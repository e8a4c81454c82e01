"""How much independent evidence rows hold, when they have weights or come in clusters."""

from collections.abc import Sequence

import numpy as np

from rocguide.counting import SortedClass
from rocguide.inputs import Array, Floats, InputError, Rows, warn

OneClass = SortedClass | Rows
ByClass = tuple[Floats, Floats]

FEW_CLUSTERS, FEW_CLUSTERS_A_CLASS = 20, 10


def weights_of(one: OneClass) -> Floats:
    return np.ones(len(one.scores)) if one.weights is None else one.weights


def cluster_sums(one: OneClass, values: Floats, clusters: int = 0) -> Array:
    """Add up `values`, one a row, within each cluster. Without clusters, each row is its own."""
    return values if one.clusters is None else np.bincount(one.clusters, values, clusters)


def count_clusters(*classes: OneClass) -> int:
    """How many clusters the classes have between them; 0 for independent rows."""
    return max(0 if one.clusters is None else int(one.clusters.max()) + 1 for one in classes)


def units(one: OneClass) -> int:
    """How many independent things were drawn: clusters that hold this class, or else rows."""
    if one.clusters is None:
        return len(one.scores)
    return int(np.count_nonzero(np.bincount(one.clusters)))


def effective_count(weights: Floats) -> float:
    """Kish's count: how many equal weights would give a mean as steady as these do."""
    shares = weights / weights.sum()
    return float(1 / (shares @ shares))


def rows_a_cluster(one: OneClass) -> float:
    """The factor by which a variance would grow, if a cluster's rows were copies of each other."""
    weights = weights_of(one)
    return effective_count(weights) / effective_count(cluster_sums(one, weights))


def design_effect(pulls: Floats, if_independent: float, if_copies: float) -> float:
    """The factor by which clusters multiply a variance, given each one's pull on the estimate.

    What the sample shows is trusted only as far as many clusters share in it. Where one cluster
    makes all the variance, or there is none to see, the rows of a cluster count as copies.
    This blend is rocguide's own.
    """
    variance = float(pulls @ pulls)
    if variance <= 1e-20 * if_independent:  # pulls that cancel leave rounding error
        return if_copies
    seen = max(1, variance / if_independent)
    return seen * max(1, if_copies / seen) ** (1 / effective_count(pulls**2))


def cluster_effects(classes: Sequence[OneClass], pulled: Sequence[Floats]) -> list[float]:
    """The design effect for each class, given each row's pull on the estimate."""
    if not (clusters := count_clusters(*classes)):
        return [1.0] * len(classes)
    sums = [cluster_sums(one, pull, clusters) for one, pull in zip(classes, pulled, strict=True)]
    if_copies = list(map(rows_a_cluster, classes))
    effect = design_effect(np.sum(sums, axis=0), float(sum(p @ p for p in pulled)), max(if_copies))
    return [min(effect, most) for most in if_copies]


def effective_sizes(classes: tuple[OneClass, OneClass], pulled: ByClass) -> tuple[float, float]:
    """How many independent positives and negatives, of equal weight, the rows are worth."""
    m, n = (
        (len(one.scores) if one.weights is None else effective_count(one.weights)) / effect
        for one, effect in zip(classes, cluster_effects(classes, pulled), strict=True)
    )
    return m, n


def share_as_seen(share: Floats | float, size: Floats | float, z: Floats | float) -> Floats:
    """What `size` rows show of a true `share`, when they are `z` standard errors out.

    Near 0 or 1 a count is skewed, so the inner side reaches further: half a row at a `z` of 2.
    The result is below 0 or above 1 where the rows are too few to rule out anything on that side.
    """
    skew = np.where(z * (0.5 - share) > 0, z / (4 * size), 0)
    return share + z * np.sqrt(np.maximum(share * (1 - share), 1e-12) / size) + skew


def require_enough(positives: OneClass, negatives: OneClass) -> None:
    """Refuse a sample that has no variance to estimate, and warn of one with few clusters."""
    fewest, name = min((units(positives), "positive"), (units(negatives), "negative"))
    clusters = count_clusters(positives, negatives)
    if not clusters and fewest < 2:
        raise InputError(
            f"There is only one {name} row, and a variance needs at least two rows of each class. "
            "Collect more rows."
        )
    if fewest < 2:
        raise InputError(
            f"Only one cluster holds {name} rows, and a variance needs at least two clusters "
            "with each class. Check that cluster gives each subject's id, or collect more subjects."
        )
    if clusters and (clusters < FEW_CLUSTERS or fewest < FEW_CLUSTERS_A_CLASS):
        warn(
            f"There are few clusters: {clusters}, of which {fewest} hold {name} rows. With fewer "
            f"than {FEW_CLUSTERS}, or {FEW_CLUSTERS_A_CLASS} for a class, an interval may be too "
            "narrow and a p-value too small. More subjects help; more rows from each do not."
        )
