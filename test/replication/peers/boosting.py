"""Out-of-fold risks of LightGBM, with the leaves and rounds of least log loss in the inner folds."""
import json
import sys

import lightgbm
import numpy as np

sys.path.append("../../bench/peers")
from harness import settings, x, y

CLASSES = y.max() + 1


def fit(x, y, inner):
    shared = {
        **({"objective": "binary"} if CLASSES == 2 else {"objective": "multiclass", "num_class": CLASSES}),
        "learning_rate": 0.05,
        "min_data_in_leaf": min(20, len(y) // 15),
        "feature_fraction": min(0.7, 200 / x.shape[1]),
        "bagging_fraction": 0.8,
        "bagging_freq": 1,
        "max_bin": 63,
        "force_col_wise": True,
        "num_threads": 1,
        "seed": 1,
        "verbose": -1,
    }
    rows = lightgbm.Dataset(x, y, params=shared)
    folds = [(np.flatnonzero(inner != k), np.flatnonzero(inner == k)) for k in np.unique(inner)]
    trials = []
    for leaves in (4, 16):
        parameters = {**shared, "num_leaves": leaves}
        stop = lightgbm.early_stopping(20, verbose=False, min_delta=1e-4)
        history = lightgbm.cv(parameters, rows, 600, folds=folds, callbacks=[stop])
        losses = next(values for name, values in history.items() if name.endswith("-mean"))
        trials.append((losses[-1], len(losses), parameters))
    _, rounds, parameters = min(trials, key=lambda trial: trial[0])
    return lightgbm.train(parameters, rows, rounds)


risks = np.zeros((len(y), CLASSES))
for inner in np.array(settings["innerFolds"]):
    training = inner > 0
    predicted = fit(x[training], y[training], inner[training]).predict(x[~training])
    risks[~training] = np.c_[1 - predicted, predicted] if CLASSES == 2 else predicted
print(json.dumps(risks.ravel().tolist()))
