import numpy as np

pos = [0.95, 0.88, 0.76, 0.58, 0.31]
neg = [0.70, 0.62, 0.24, 0.15, 0.05]

won = np.greater.outer(pos, neg)
tied = np.equal.outer(pos, neg)
auc = np.mean(won + tied / 2)
print(f"AUC {auc:.2f}")
