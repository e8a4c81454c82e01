import matplotlib.pyplot as plt
import numpy as np
from sklearn import metrics

# Simulated: 40 positives in 4,000
y = np.repeat([1, 0], [40, 3960])
rng = np.random.default_rng(1399)
score = rng.normal(1.6 * y, 1)

fpr, tpr, _ = metrics.roc_curve(y, score)
prec, rec, _ = metrics.precision_recall_curve(y, score)
auc = metrics.roc_auc_score(y, score)
ap = metrics.average_precision_score(y, score)

_, (roc, pr) = plt.subplots(2, layout="constrained")
roc.plot(fpr, tpr, label=f"ROC: AUC {auc:.3f}")
roc.set(xlabel="False positive rate", ylabel="TPR")
roc.legend(loc="lower right")
rec, prec = rec[:-1], prec[:-1]  # the last is padding
pr.step(rec, prec, where="post", label=f"PR: AP {ap:.3f}")
pr.set(xlabel="Recall", ylabel="Precision", ylim=(0, 1.05))
pr.legend(loc="upper right")
plt.savefig("roc_and_pr.png")

print(f"AUC {auc:.3f}, AP {ap:.3f}")
