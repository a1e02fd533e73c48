import numpy as np
from harness import report, x, y
from skrebate import ReliefF

# Its default would treat a column of ten values or fewer as categorical.
report(
    lambda: ReliefF(10, n_neighbors=10, discrete_threshold=2).fit(x, y).feature_importances_,
    lambda weights: f"largest weight {np.max(weights):.4f}",
)
