import rocguide as rg

y, score = rg.datasets.rare_positives()

rates = rg.rate_intervals(y, score, threshold=2)
results = {
    "AUC": rg.auc_interval(y, score),
    "AP": rg.average_precision_interval(y, score),
    "recall": rates.tpr,
}
for name, (_, low, high, _) in results.items():
    print(f"{name:6} {low:.2f} to {high:.2f}")
