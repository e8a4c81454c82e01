import matplotlib.pyplot as plt
import pandas as pd
from sklearn import metrics
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import resample

# Yours goes here: test rows and two fitted models.
frame = load_breast_cancer(as_frame=True).frame
X = frame[["mean radius", "mean texture"]]
y = frame["target"].map({0: "malignant", 1: "benign"})
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=0.3, random_state=0, stratify=y
)
tree = DecisionTreeClassifier(max_depth=2, random_state=0)
models = {
    "Bayes": GaussianNB().fit(X_train, y_train),
    "Tree": tree.fit(X_train, y_train),
}
positive = "malignant"

truth = (y_test == positive).to_numpy()
scores = {}
for name, model in models.items():
    column = list(model.classes_).index(positive)
    scores[name] = model.predict_proba(X_test)[:, column]

auc = metrics.roc_auc_score
samples = [list(range(len(truth)))]  # all rows, then draws
for seed in range(500):
    samples.append(resample(samples[0], random_state=seed))
aucs = pd.DataFrame()
for name, s in scores.items():
    aucs[name] = [auc(truth[i], s[i]) for i in samples]
a, b = models
aucs[f"{a} minus {b}"] = aucs[a] - aucs[b]
table = aucs[1:].quantile([0.025, 0.975]).T
table.insert(0, "auc", aucs.loc[0])
print(table.round(3))

for kind, display in (
    ("roc", metrics.RocCurveDisplay),
    ("pr", metrics.PrecisionRecallDisplay),
):
    _, ax = plt.subplots()
    for name in models:
        display.from_predictions(
            truth,
            scores[name],
            name=name,
            ax=ax,
            plot_chance_level=name == b,
        )
    plt.savefig(f"{kind}.png", dpi=200)
