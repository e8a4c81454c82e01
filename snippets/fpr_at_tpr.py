import numpy as np
from sklearn.metrics import roc_curve

y = np.repeat([1, 0], 500)  # simulated
rng = np.random.default_rng(0)
score = rng.normal(2 * y, 1)

fpr, tpr, _ = roc_curve(
    y,
    score,
    drop_intermediate=False,
)
fpr95 = fpr[tpr >= 0.95].min()
print(f"FPR95 {fpr95:.1%}")
