import numpy as np

# The payments of chapter 5.
y = np.repeat([1, 0], [40, 3960])
rng = np.random.default_rng(1399)
score = rng.normal(1.6 * y, 1)

real = y == 1
for k in [10, 50, 200]:
    # Ties with the kth score come too.
    top = score >= np.sort(score)[-k]
    share = real[top].mean()
    print(f"top {top.sum()}: {share:.0%}")
print(f"prevalence {real.mean():.0%}")
