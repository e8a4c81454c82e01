import rocguide as rg
from rocguide.datasets import simulated

# Each is a pair: labels and scores.
validation = simulated(60, 540, 1.6, seed=116)
test = simulated(60, 540, 1.6, seed=1)

costs = {"cost_fp": 10, "cost_fn": 50}
chosen = rg.cost_threshold(*validation, **costs)
print(f"threshold {chosen.threshold:.1f}")

rates = rg.rate_intervals(*test, chosen.threshold)
recall, low, high, _ = rates.tpr
print(f"test recall {recall:.0%}")
print(f"{low:.0%} to {high:.0%}")
