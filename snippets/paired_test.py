from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import rocguide as rg

X, benign = load_breast_cancer(return_X_y=True)
y = 1 - benign  # malignant is the positive class
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size=0.3, random_state=0, stratify=y
)
logistic = make_pipeline(StandardScaler(), LogisticRegression(max_iter=5000))
a = logistic.fit(X_train, y_train).predict_proba(X_test)[:, 1]
b = GaussianNB().fit(X_train, y_train).predict_proba(X_test)[:, 1]

test = rg.compare_auc(y_test, a, b, method="delong")
print(f"difference {test.difference:.3f} ({test.low:.3f} to {test.high:.3f})")
print(f"z {test.z:.2f}, p {test.p_value:.3f}")
