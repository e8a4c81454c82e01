import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

y = np.tile(["fraud", "honest"], 500)
rng = np.random.default_rng(0)  # simulated
X = rng.normal(2 * (y == "fraud"))[:, None]
model = LogisticRegression()
model.fit(X[:500], y[:500])

proba = model.predict_proba(X[500:])
is_fraud = y[500:] == "fraud"
for i, name in enumerate(model.classes_):
    auc = roc_auc_score(is_fraud, proba[:, i])
    print(f"column {i}, {name}: {auc:.2f}")
