import numpy as np
from sklearn import metrics

rows = [1, 9, 89, 1]
y = np.repeat([1, 1, 0, 0], rows)
score = np.repeat([2, 1, 1, 0], rows)

curve = metrics.precision_recall_curve(y, score)
precision, recall, _ = curve
wrong = metrics.auc(recall, precision)
right = metrics.average_precision_score(y, score)
print(f"trapezoid  {wrong:.2f}")
print(f"AP         {right:.2f}")
