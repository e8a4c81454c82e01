# %% [markdown]
# # AUC by hand in Python
#
# Build the ROC curve and its area from nothing but numpy, then check them against
# scikit-learn. It follows [the curve](../curve.md) and [the area](../auc.md).

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import roc_auc_score

from rocguide.datasets import ten_rows
from rocguide.drawing.palette import matplotlib_style

plt.style.use(matplotlib_style())

y, score = ten_rows()
print("label", y)
print("score", score)

# %% [markdown]
# ## Walk down the list
#
# The rows are already ranked, and no two scores tie. So each row is one step: a
# running count of the positives gives the height, and a count of the negatives gives the
# distance to the right. A zero in front stands for flagging nothing.

# %%
tpr = np.append(0, np.cumsum(y) / np.sum(y))
fpr = np.append(0, np.cumsum(1 - y) / np.sum(1 - y))
print("FPR", fpr)
print("TPR", tpr)

# %% alt="The ten rows' ROC curve, a staircase, with the area under it shaded."
plt.plot(fpr, tpr, marker="o")
plt.fill_between(fpr, tpr, alpha=0.15)
plt.xlabel("False positive rate")
plt.ylabel("True positive rate")
plt.show()

# %% [markdown]
# ## Add up the rectangles
#
# A step up has no width, so only the steps to the right add area.

# %%
rectangles = np.diff(fpr) * tpr[1:]
print(rectangles[y == 0].round(2), "sum to", rectangles.sum().round(2))

# %% [markdown]
# ## Count the pairs
#
# Here is one row for each positive and one column for each negative, with a 1 where
# the pair is won: the positive scores higher. Compare each column's share of all the
# pairs with the rectangles above.

# %%
won = score[y == 1, None] > score[y == 0]
print(won.astype(int))
print(won.sum(axis=0) / won.size, "sum to", won.mean())

# %% [markdown]
# ## Sum the ranks
#
# Rank 1 is the lowest score. The positives' ranks have a smallest possible sum, and
# every pair that they win adds one to it.

# %%
ranks = score.argsort().argsort() + 1
positives = y.sum()
u = ranks[y == 1].sum() - positives * (positives + 1) // 2
print("ranks", ranks[y == 1], "give U =", u, "and an AUC of", u / won.size)
print("scikit-learn:", round(roc_auc_score(y, score), 10))

# %% [markdown]
# ## Change one thing
#
# Swap the two neighbours in the middle of the list, so that a fraud moves above an
# honest payment. Before you read the output: how many pairs change hands?

# %%
swapped = score.copy()
swapped[[4, 5]] = score[[5, 4]]
gain = roc_auc_score(y, swapped) - roc_auc_score(y, score)
print(f"The AUC rises by {gain:.2f}, which is {gain * won.size:.0f} pair.")

# %% [markdown]
# Swapping any neighbouring positive and negative moves the AUC by that same amount,
# at the top of the list or at the bottom. [Average precision](../imbalance.md) cares
# far more about the top.
