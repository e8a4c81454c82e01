import numpy as np

# The scores of each class
pos = [0.95, 0.88, 0.76, 0.58, 0.31]
neg = [0.70, 0.62, 0.24, 0.15, 0.05]

# Each distinct score, highest first
cuts = np.unique([*pos, *neg])[::-1]
for cut in [np.inf, *cuts]:
    fpr = np.mean(np.array(neg) >= cut)
    tpr = np.mean(np.array(pos) >= cut)
    print(f"{cut:4.2f}", end="  ")
    print(f"FPR {fpr:.2f}  TPR {tpr:.2f}")
