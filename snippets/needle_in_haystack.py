import rocguide as rg

y, score = rg.datasets.simulated(
    positives=100,
    negatives=100_000,
    separation=2.5,
    seed=0,
)
auc = rg.roc_auc(y, score)
at = rg.recall_threshold(y, score, 0.8)

print(f"AUC        {auc:.2f}")
print(f"caught     {at.tp}")
print(f"alerts     {at.tp + at.fp:,}")
print(f"precision  {at.precision:.1%}")
