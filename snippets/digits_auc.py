from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(
    X,
    y,
    test_size=0.3,
    random_state=0,
    stratify=y,
)
model = make_pipeline(
    StandardScaler(),
    LogisticRegression(max_iter=5000),
)
model.fit(X_train, y_train)
proba = model.predict_proba(X_test)

for average in ["macro", "weighted"]:
    auc = roc_auc_score(
        y_test,
        proba,
        multi_class="ovr",  # or "ovo"
        average=average,
    )
    print(f"{average:8} {auc:.4f}")
