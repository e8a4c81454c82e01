import rocguide as rg

y = [1, 1, 1, 1, 0, 0, 0, 0]
models = {
    "A": [8, 7, 6, 1, 5, 4, 3, 2],
    "B": [7, 6, 5, 4, 8, 3, 2, 1],
}

for name, score in models.items():
    fpr, tpr, _ = rg.roc_curve(y, score)
    auc = rg.roc_auc(y, score)
    best = tpr[fpr == 0].max()
    print(f"{name}: AUC {auc:.2f}")
    print(f"   TPR {best:.0%} at FPR 0")
