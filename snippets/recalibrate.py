import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

# Simulated: a model that overstates every risk.
rng = np.random.default_rng(0)
risk = rng.beta(1, 4, 10_000)
y = rng.random(10_000) < risk
p = risk**0.4

# Repair on one half. Check on the other.
y_fit, y_test = np.array_split(y, 2)
p_fit, p_test = np.array_split(p, 2)


def log_odds(p: np.ndarray) -> np.ndarray:
    p = p.clip(1e-9, 1 - 1e-9)
    return np.log(p / (1 - p))[:, None]


repair = LogisticRegression()
repair.fit(log_odds(p_fit), y_fit)
after = repair.predict_proba(log_odds(p_test))[:, 1]

print(f"really positive: {y_test.mean():.0%}")
for name, q in [("before", p_test), ("after", after)]:
    auc = roc_auc_score(y_test, q)
    print(f"{name}: {q.mean():.0%}, AUC {auc:.3f}")
