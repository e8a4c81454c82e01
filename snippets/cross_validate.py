import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

# One data set of pure noise.
rng = np.random.default_rng(0)
X = rng.normal(size=(80, 2000))
y = np.tile([0, 1], 40)

choose = SelectKBest(k=20)
model = LogisticRegression()

peeked = choose.fit_transform(X, y)
pipeline = make_pipeline(choose, model)

for name, steps, rows in [
    ("chosen before the split", model, peeked),
    ("chosen in a pipeline", pipeline, X),
]:
    auc = cross_val_score(steps, rows, y, scoring="roc_auc")
    print(f"{name:23} {auc.mean():.2f}")
