import numpy as np

import rocguide as rg

# Simulated: 40 customers, 12 rows each.
rng = np.random.default_rng(0)
ids = np.repeat(np.arange(40), 12)
y = ids % 2
habit = rng.normal(0, 0.8, 40)[ids]
score = rng.normal(1.2 * y + habit, 0.6)

rows = rg.auc_interval(y, score)
people = rg.auc_interval(y, score, cluster=ids)
print(f"rows   {rows.low:.2f} to {rows.high:.2f}")
print(f"people {people.low:.2f} to {people.high:.2f}")
