import rocguide as rg

# A doctor's ratings of CT images, from 1 to 5.
y, rating = rg.datasets.ct_ratings()

found = rg.confusion_intervals(
    y,
    rating,
    threshold=4,
    prevalence=0.02,
)
results = {
    "PPV": found.precision,
    "NPV": found.npv,
    "LR+": found.lr_positive,
    "LR-": found.lr_negative,
}
for name, (value, low, high, _) in results.items():
    print(f"{name} {value:.3f} ({low:.3f} to {high:.3f})")
