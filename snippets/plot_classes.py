import matplotlib.pyplot as plt
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score, roc_curve
from sklearn.model_selection import train_test_split

iris = load_iris()
X = iris.data[:, :2]  # two features only
y = iris.target_names[iris.target]
X_train, X_test, y_train, y_test = train_test_split(
    X,
    y,
    test_size=0.5,
    random_state=0,
    stratify=y,
)
model = LogisticRegression()
model.fit(X_train, y_train)
proba = model.predict_proba(X_test)

for column, name in enumerate(model.classes_):
    # This class against the rest.
    is_it = y_test == name
    score = proba[:, column]
    fpr, tpr, _ = roc_curve(is_it, score)
    auc = roc_auc_score(is_it, score)
    plt.plot(fpr, tpr, label=f"{name} {auc:.2f}")
    print(f"{name}: AUC {auc:.2f}")

plt.xlabel("False positive rate")
plt.ylabel("True positive rate")
plt.legend(loc="lower right")
plt.savefig("roc_classes.png")
