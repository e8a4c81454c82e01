import numpy as np

# TP, FN, FP and TN of model B
sizes = [60, 20, 60, 860]
y = np.repeat([1, 1, 0, 0], sizes)
models = {
    "A": np.zeros(len(y)),
    "B": np.repeat([1, 0, 1, 0], sizes),
}

for name, flagged in models.items():
    right = np.mean(flagged == y)
    tpr = flagged[y == 1].mean()
    fpr = flagged[y == 0].mean()
    print(name, f"accuracy {right:.0%}")
    print(f"  recall {tpr:.0%}")
    print(f"  FPR {fpr:.1%}")
