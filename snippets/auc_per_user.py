import numpy as np
from sklearn.metrics import roc_auc_score

user = np.array(list("aaabbbcc"))
y = np.array([1, 1, 0, 1, 0, 0, 0, 0])
score = np.array([7, 8, 9, 3, 4, 2, 1, 1])

users, aucs = np.unique(user), []
for one in users:
    own = user == one
    if len(set(y[own])) == 2:
        auc = roc_auc_score(y[own], score[own])
        aucs.append(auc)

pooled = roc_auc_score(y, score)
print(f"all rows  {pooled:.2f}")
print(f"per user  {np.mean(aucs):.2f}")
print(f"{len(aucs)} of {len(users)} users")
