from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import rocguide as rg

X, y = load_breast_cancer(return_X_y=True)
pos_label = 0  # malignant

# From here on, True is the positive class.
y = y == pos_label
X_train, X_test, y_train, y_test = train_test_split(
    X,
    y,
    test_size=0.3,
    random_state=0,
    stratify=y,
)

logistic = LogisticRegression(max_iter=5000)
first = make_pipeline(StandardScaler(), logistic)
first.fit(X_train, y_train)
second = GaussianNB().fit(X_train, y_train)

# Column 1 is the chance of True.
a = first.predict_proba(X_test)[:, 1]
b = second.predict_proba(X_test)[:, 1]

test = rg.compare_auc(y_test, a, b)
print(f"A minus B: {test.difference:.3f}")
print(f"{test.low:.3f} to {test.high:.3f}")
print(f"p {test.p_value:.2f}")

delong = rg.compare_auc(y_test, a, b, method="delong")
print(f"DeLong's z {delong.z:.2f}")
print(f"DeLong's p {delong.p_value:.3f}")
