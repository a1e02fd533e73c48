"""Margins of libsvm (scikit-learn's SVC) and of the least-squares SVM's bordered linear system."""
import json
from pathlib import Path

import numpy as np
from sklearn.metrics.pairwise import linear_kernel, rbf_kernel
from sklearn.svm import SVC

random = np.random.default_rng(1)
NEW_ROWS = 8


def svm(gram, new_gram, signs, weights, cost):
    fitted = SVC(kernel="precomputed", C=cost, tol=1e-9).fit(gram, signs, sample_weight=weights)
    return fitted.decision_function(new_gram)


def lssvm(gram, new_gram, signs, weights, cost):
    ones = np.ones((len(signs), 1))
    system = np.block([[np.zeros((1, 1)), ones.T], [ones, gram + np.diag(1 / (cost * weights))]])
    solution = np.linalg.solve(system, np.append(0, signs))
    return solution[0] + new_gram @ solution[1:]


def table(name, rows, columns, classes, is_weighted):
    y = random.integers(classes, size=rows + NEW_ROWS)
    x = random.normal(size=(len(y), columns)) + (y[:, None] == np.arange(columns) % 4)
    x = np.round(x * (1 + np.arange(columns) % 3), 2)
    x, new, y = x[:rows], x[rows:], y[:rows]
    weights = random.choice([0.5, 1, 3], rows) if is_weighted else np.ones(rows)
    z, new_z = [(part - x.mean(0)) / x.std(0) for part in (x, new)]
    settings = [{"kernel": "linear", "cost": cost} for cost in (0.02, 1, 10, 0.1)] + [
        {"kernel": "rbf", "gamma": gamma / columns, "cost": cost}
        for gamma in (0.3, 2)
        for cost in (0.5, 20, 2)
    ]

    def margins(solve, setting):
        def kernel(part):
            if setting["kernel"] == "linear":
                return linear_kernel(part, z)
            return rbf_kernel(part, z, gamma=setting["gamma"])

        return [
            solve(kernel(z), kernel(new_z), np.where(y == k, 1, -1), weights, setting["cost"])
            .round(9)
            .tolist()
            for k in (range(classes) if classes > 2 else [1])
        ]

    return {
        "name": name,
        "columns": x.T.tolist(),
        "newColumns": new.T.tolist(),
        "outcome": y.tolist(),
        "weights": weights.tolist(),
        "settings": settings,
        "svm": [margins(svm, setting) for setting in settings],
        "lssvm": [margins(lssvm, setting) for setting in settings],
    }


tables = [
    table("tall", 200, 5, 2, False),
    table("tall, weighted, three classes", 120, 4, 3, True),
    table("wide, weighted", 25, 40, 2, True),
    table("squarish, three classes", 45, 14, 3, False),
]
text = json.dumps(tables, separators=(",", ":"))
(Path(__file__).parent / "expected" / "kernel.json").write_text(text + "\n")
