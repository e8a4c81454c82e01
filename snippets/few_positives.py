import rocguide as rg

for positives in [5, 500]:
    aucs = []
    for seed in range(8):  # test sets
        y, score = rg.datasets.simulated(
            positives,
            negatives=2000,
            separation=1.4,
            seed=seed,
        )
        aucs.append(rg.roc_auc(y, score))
    low, high = min(aucs), max(aucs)
    print(positives, "positives:")
    print(f"  {low:.2f} to {high:.2f}")
