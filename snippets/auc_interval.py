import rocguide as rg

y_true, y_score = rg.datasets.ten_rows()

auc = rg.auc_interval(y_true, y_score)
print(f"AUC {auc.estimate:.2f}")
print(f"{auc.low:.2f} to {auc.high:.2f}")
