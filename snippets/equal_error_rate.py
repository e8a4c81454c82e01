import numpy as np
from sklearn.metrics import roc_curve

y = np.repeat([1, 0], 500)  # simulated
rng = np.random.default_rng(0)
score = rng.normal(2 * y, 1)

fpr, tpr, _ = roc_curve(y, score)
# FPR = 1 - TPR where their sum is 1.
eer = np.interp(1, fpr + tpr, fpr)
print(f"EER {eer:.1%}")
