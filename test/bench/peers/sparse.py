"""fs-src on scikit-learn's LARS, with the same limit on atoms and the same solves skipped."""
import warnings

import numpy as np
from harness import report, x, y
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import lars_path
from sklearn.preprocessing import StandardScaler, scale
from sklearn.svm import SVC

# LARS warns at every duplicate column. The printed norm shows whether it reached the optimum.
warnings.simplefilter("ignore", ConvergenceWarning)

K = 220
MOST_ATOMS = 220
# LARS stops at an absolute penalty of about 1e-7; a longer target takes it nearer to 0.
STRETCH = 1e3


def select():
    z = StandardScaler().fit_transform(x)
    atoms = np.asfortranarray(z / np.sqrt(len(y)))
    gram = atoms.T @ atoms if atoms.shape[1] < 2 * len(y) else None

    def pursue(target, excluded=None):
        # A limit on steps ends the path no later than the limit on atoms does.
        is_limited = excluded is not None and min(x.shape) > MOST_ATOMS
        others = np.arange(x.shape[1]) != excluded
        shares = np.zeros(x.shape[1])
        shares[others] = lars_path(
            atoms[:, others],
            STRETCH * target,
            Gram=None if gram is None else gram[np.ix_(others, others)],
            method="lasso",
            max_iter=MOST_ATOMS if is_limited else 100_000,
            copy_X=False,
            copy_Gram=False,
            return_path=False,
        )[2]
        return abs(shares) / STRETCH

    relevance = 0
    for k in range(y.max() + 1) if y.max() > 1 else [1]:
        margins = SVC(kernel="linear").fit(z, y == k).decision_function(z)
        relevance += pursue(scale(margins) / np.sqrt(len(y)))

    kept = {}
    for j in np.argsort(-relevance)[:K]:
        if relevance[j] < 1e-9 or any(shares[j] / 2 >= relevance[j] for shares in kept.values()):
            continue
        own = pursue(atoms[:, j], j)
        if all((shares[j] + own[i]) / 2 < relevance[j] for i, shares in kept.items()):
            kept[j] = own
    return f"{len(kept)} kept, ‖a‖₁ {relevance.sum():.3f}"


report(select, str)
