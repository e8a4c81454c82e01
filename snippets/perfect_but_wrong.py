import numpy as np

import rocguide as rg

y = np.array([0, 0, 0, 0, 1])
p = np.array([0.95, 0.96, 0.97, 0.98, 0.99])

auc = rg.roc_auc(y, p)
at = rg.confusion(y, p, threshold=0.5)
print(f"AUC        {auc:.2f}")
print(f"accuracy   {at.accuracy:.0%}")
print(f"predicted  {p.mean():.0%}")
print(f"happened   {y.mean():.0%}")
