import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

# One data set of pure noise.
rng = np.random.default_rng(0)
X = rng.normal(size=(80, 2000))
y = np.tile([0, 1], 40)


def mean_auc(model, X):
    aucs = cross_val_score(model, X, y, scoring="roc_auc")
    return aucs.mean()


choose = SelectKBest(k=20)
model = LogisticRegression()

leaky = mean_auc(model, choose.fit_transform(X, y))
fair = mean_auc(make_pipeline(choose, model), X)
print(f"chosen before the split {leaky:.2f}")
print(f"chosen in a pipeline    {fair:.2f}")
