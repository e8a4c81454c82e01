"""Right answers in many styles. Each is a function's body, and follows the exercise's solution."""

SPLIT = "pos, neg = y_score[y_true == 1], y_score[y_true == 0]\n"
CUTS = "cuts = np.insert(np.unique(y_score)[::-1], 0, np.inf)\n"
POINTS = "points = [((neg >= t).mean(), (pos >= t).mean()) for t in cuts]\n"
COSTS = "costs = np.array([cost_fp * sum(neg >= t) + cost_fn * sum(pos < t) for t in cuts])\n"
LOOPS = """won = 0
for p in pos:
    for n in neg:
        won += 1 if p > n else 0.5 if p == n else 0
"""
VALUES = """values = [
    metric(rng.choice(positives, len(positives)), rng.choice(negatives, len(negatives)))
    for _ in range(n_resamples)
]
"""
LIMITS = "return np.percentile(values, [2.5, 97.5])"
GAPS = "gaps = [a - b for a, b in zip(placements(y_true, score_a), placements(y_true, score_b))]\n"
EACH = "aucs = [auc(y_true == k, y_score[:, k]) for k in sorted(set(y_true))]\n"


def resampling(draw):
    """A bootstrap in which `draw` resamples the scores `x`."""
    return (
        f"import random\nmine, legacy = random.Random(0), np.random.RandomState(0)\n"
        f"draw = lambda x: {draw}\n"
        f"values = [metric(draw(positives), draw(negatives)) for _ in range(n_resamples)]\n{LIMITS}"
    )


FROM_PAIRS = [
    SPLIT + LOOPS + "return won / (len(pos) * len(neg))",
    SPLIT + LOOPS + "return round(won / len(pos) / len(neg), 4)",
    SPLIT + "return (np.sign(np.subtract.outer(pos, neg)).mean() + 1) / 2",
    SPLIT + "return np.heaviside(pos[:, None] - neg, 0.5).mean(dtype=np.float32)",
    SPLIT + "neg.sort()\nbelow = neg.searchsorted(pos) + neg.searchsorted(pos, 'right')\n"
    "return below.mean() / 2 / len(neg)",
    SPLIT + "from fractions import Fraction\n"
    "twice = sum(int(p > n) + int(p >= n) for p in pos for n in neg)\n"
    "return Fraction(twice, 2 * len(pos) * len(neg))",
]

RIGHT = {
    "roc_point": [
        SPLIT + "return [sum(neg >= threshold) / len(neg), sum(pos >= threshold) / len(pos)]",
        "return (np.mean(y_score[y_true == k] >= threshold) for k in (0, 1))",
        "return np.bincount(y_true, y_score >= threshold) / np.bincount(y_true)",
        "y, f = y_true.astype(bool), y_score >= threshold\nreturn 1 - (~f[~y]).mean(), f[y].mean()",
        "y_score -= threshold\nreturn tuple((y_score[y_true == k] >= 0).mean() for k in (0, 1))",
        "import rocguide\nat = rocguide.confusion(y_true, y_score, threshold)\nreturn at.fpr, at.tpr",
    ],
    "roc_points": [
        SPLIT + CUTS + POINTS + "return zip(*points)",
        SPLIT + CUTS + POINTS + "return np.array(points).T",
        SPLIT + CUTS + POINTS + "return map(list, zip(*points))",
        SPLIT + CUTS + "return ((np.mean(x >= t) for t in cuts) for x in (neg, pos))",
        SPLIT
        + CUTS
        + "yield [np.mean(neg >= t) for t in cuts]\nyield (pos >= cuts[:, None]).mean(1)",
        SPLIT
        + "cuts = [max(y_score) + 1] + sorted(set(y_score), reverse=True)\n"
        + POINTS
        + "return [x for x, _ in points], [y for _, y in points]",
        "order = np.argsort(-y_score)\ny, s = y_true[order], y_score[order]\n"
        "last = np.r_[s[1:] != s[:-1], True]\nfp, tp = np.cumsum(1 - y)[last], np.cumsum(y)[last]\n"
        "return np.r_[0, fp / fp[-1]], np.r_[0, tp / tp[-1]]",
        "import rocguide\nreturn rocguide.roc_curve(y_true, y_score)[:2]",
    ],
    "auc_from_pairs": [*FROM_PAIRS, "import rocguide\nreturn rocguide.roc_auc(y_true, y_score)"],
    "nearest_chance": [
        "gaps = [abs(auc(y_true, s) - 0.5) for s in models.values()]\n"
        "return np.array(list(models))[np.argmin(gaps)]",
        "return sorted(((auc(y_true, s) - 0.5) ** 2, name) for name, s in models.items())[0][1]",
        "least = 1\nfor name, s in models.items():\n    a = auc(y_true, s)\n"
        "    if max(a, 1 - a) <= least:\n        best, least = name, max(a, 1 - a)\nreturn best",
    ],
    "make_scores": [
        "return [1] * positives, [2] * 90 + [0] * (negatives - 90)",
        "return np.linspace(0.9, 0.95, positives), np.linspace(0, 1, negatives)",
        "return (0.92 * negatives for _ in range(positives)), range(negatives)",
        "rng = np.random.default_rng(3)\nreturn rng.uniform(0.9, 0.95, positives), rng.random(negatives)",
        "return np.ones(positives), np.arange(negatives) < negatives // 5",  # exactly at the limit
    ],
    "by_rectangles": [
        "return np.trapezoid(tpr, fpr)",
        "return 1 - np.trapezoid(fpr, tpr)",
        "return sum((fpr[i] - fpr[i - 1]) * (tpr[i] + tpr[i - 1]) / 2 for i in range(1, len(fpr)))",
    ],
    "by_pairs": FROM_PAIRS[:2],
    "by_ranks": [
        "_, at, size = np.unique(y_score, return_inverse=True, return_counts=True)\n"
        "ranks, m = (np.cumsum(size) - (size - 1) / 2)[at], y_true.sum()\n"
        "return (ranks @ y_true - m * (m + 1) // 2) / (m * (len(y_true) - m))",
        SPLIT + "ranks = np.argsort(np.argsort(y_score)) + 1.0\nfor s in set(y_score):\n"
        "    ranks[y_score == s] = ranks[y_score == s].mean()\n"
        "return (ranks[y_true == 1].mean() - (len(pos) + 1) / 2) / len(neg)",
    ],
    "bootstrap_interval": [
        resampling("x[rng.integers(len(x), size=len(x))]"),
        resampling("[rng.choice(x) for _ in x]"),
        resampling("np.repeat(x, rng.multinomial(len(x), np.ones(len(x)) / len(x)))"),
        resampling("np.sort(rng.choice(x, x.size))"),
        resampling("legacy.choice(x, len(x))"),
        resampling("mine.choices(list(x), k=len(x))"),
        VALUES.replace("metric(", "metric(positives=").replace(", rng", ", negatives=rng") + LIMITS,
        "draws = [rng.choice(x, (n_resamples, len(x))) for x in (positives, negatives)]\n"
        "values = list(map(metric, *draws))\n" + LIMITS,
        "estimate = metric(positives, negatives)\n" + VALUES + LIMITS,
        "once = metric\nmetric = lambda p, n: print(once(p, n)) or once(p, n)\n" + VALUES + LIMITS,
        VALUES
        + "values.sort()\nreturn values[int(0.025 * n_resamples)], values[int(0.975 * n_resamples)]",
        VALUES + "return (round(np.quantile(values, q), 4) for q in (0.025, 0.975))",
        *(
            VALUES + f"return np.quantile(values, [0.025, 0.975], method={method!r})"
            for method in ("lower", "higher", "weibull", "inverted_cdf", "closest_observation")
        ),
    ],
    "cheapest_threshold": [
        SPLIT + CUTS + COSTS + "return cuts[costs.argmin()]",
        SPLIT + CUTS + COSTS + "return max(cuts[costs == costs.min()])",
        SPLIT + CUTS + "share = y_true.mean()\nreturn min(cuts, key=lambda t: "
        "cost_fp * (1 - share) * np.mean(neg >= t) + cost_fn * share * np.mean(pos < t))",
        SPLIT + "least = float('inf')\nfor t in sorted(y_score.tolist()) + [float('inf')]:\n"
        "    cost = (cost_fp * sum(neg >= t) + cost_fn * sum(pos < t)) / len(y_true)\n"
        "    if cost <= least:\n        best, least = t, cost\nreturn best",
        "import rocguide\n"
        "return rocguide.cost_threshold(y_true, y_score, cost_fp=cost_fp, cost_fn=cost_fn).threshold",
    ],
    "paired_z": [
        GAPS + "return gaps[1].mean() / np.hypot(*(g.std(ddof=1) / len(g) ** 0.5 for g in gaps))",
        "a, b = placements(y_true, score_a), placements(y_true, score_b)\n"
        "cov = sum(np.cov(p, q) / len(p) for p, q in zip(a, b))\n"
        "return (a[0].mean() - b[0].mean()) / np.sqrt(cov[0, 0] + cov[1, 1] - 2 * cov[0, 1])",
        "import rocguide\nreturn rocguide.compare_auc(y_true, score_a, score_b, method='delong').z",
    ],
    "average_aucs": [
        EACH + "return sum(aucs) / len(aucs), np.mean([aucs[k] for k in y_true])",
        "hot = np.eye(y_true.max() + 1, dtype=int)[y_true]\n"
        "aucs = np.array(list(map(auc, hot.T, y_score.T)))\nreturn [aucs.mean(), aucs @ hot.mean(0)]",
        "import rocguide\n"
        "return [rocguide.multiclass_auc(y_true, y_score, average=a) for a in ('macro', 'weighted')]",
    ],
    "reliability_points": [
        "size, p, y = (np.histogram(y_prob, n_bins, (0, 1), weights=w)[0] for w in (None, y_prob, y_true))\n"
        "return p[size > 0] / size[size > 0], y[size > 0] / size[size > 0]",
        "bins = np.digitize(y_prob, np.linspace(0, 1, n_bins + 1)[1:-1], right=True)\n"
        "return zip(*[(y_prob[bins == k].mean(), y_true[bins == k].mean()) for k in sorted(set(bins))])",
        "import rocguide\nreturn rocguide.reliability_curve(y_true, y_prob, n_bins=n_bins)[:2]",
    ],
    "cross_validated_auc": [
        "total = 0\nfor k in range(fold.max() + 1):\n    test = np.flatnonzero(fold == k)\n"
        "    column = best_feature(np.delete(y_true, test), np.delete(features, test, axis=0))\n"
        "    total += auc(y_true[test], features[test][:, column])\nreturn total / (k + 1)",
        "import rocguide\nbest = lambda r: max(features.T, key=lambda x: rocguide.roc_auc(y_true[r], x[r]))\n"
        "return np.mean([auc(y_true[fold == k], best(fold != k)[fold == k]) for k in set(fold)])",
    ],
}
