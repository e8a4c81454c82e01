import numpy as np
from sklearn import metrics

# Simulated. 1 is a fraud.
y = np.repeat([1, 0], [40, 3960])
rng = np.random.default_rng(1399)
score = rng.normal(1.6 * y, 1)

auc = metrics.roc_auc_score(y, score)
ap = metrics.average_precision_score(y, score)
print(f"AUC       {auc:.3f}")
print(f"AP        {ap:.3f}")
print(f"baseline  {np.mean(y == 1):.3f}")
