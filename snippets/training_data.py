import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.tree import DecisionTreeClassifier

rng = np.random.default_rng(0)
X = rng.normal(size=(2000, 5))  # noise
y = rng.integers(2, size=2000)
model = DecisionTreeClassifier(random_state=0)
model.fit(X[:1000], y[:1000])

score = model.predict_proba(X)[:, 1]
seen = roc_auc_score(y[:1000], score[:1000])
new = roc_auc_score(y[1000:], score[1000:])
print(f"training rows  {seen:.2f}")
print(f"new rows       {new:.2f}")
