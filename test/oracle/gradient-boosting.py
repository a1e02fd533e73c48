"""LightGBM's scores without sampling, on features coarse enough that both programs bin them alike.

Run from the repository's root.
"""
import json

import lightgbm
import numpy as np

random = np.random.default_rng(5)
ROWS = 400
x = random.integers(0, 6, (ROWS, 4)).astype(float)
signal = 0.5 * abs(x[:, 0] - 2) + 0.3 * x[:, 1] - 0.8 * (x[:, 2] > 2) * (x[:, 3] > 1)
is_missing = random.random(ROWS) < 0.2
incomplete = x.copy()
incomplete[is_missing, 1] = np.nan
noisy = np.where(is_missing, signal - 0.3 * x[:, 1] + 1.4, signal) + random.normal(size=ROWS)
values = np.round(noisy, 2)
classes = np.digitize(noisy, [0.7, 1.9])


def boost(features, outcome, **parameters):
    parameters = {
        "max_depth": 2,
        "num_leaves": 4,
        "learning_rate": 0.2,
        "lambda_l2": 3,
        "min_data_in_leaf": 1,
        "min_data_in_bin": 1,
        "num_threads": 1,
        "verbose": -1,
        **parameters,
    }
    model = lightgbm.train(parameters, lightgbm.Dataset(features, outcome, params=parameters), 8)
    return np.round(model.predict(features[:100], raw_score=True), 6).ravel().tolist()


expected = {
    "columns": x.T.astype(int).tolist(),
    "missingRows": np.flatnonzero(is_missing).tolist(),
    "values": values.tolist(),
    "classes": classes.tolist(),
    "regression": boost(x, values, objective="regression"),
    "binary": boost(x, classes == 2, objective="binary"),
    "multiclass": boost(x, classes, objective="multiclass", num_class=3),
    "missing": boost(incomplete, classes == 2, objective="binary"),
    "monotone": boost(
        x, values, objective="regression", max_depth=1, monotone_constraints=[1, 1, -1, 1]
    ),
}
with open("test/oracle/expected/gradient-boosting.json", "w") as file:
    json.dump(expected, file, separators=(",", ":"))
