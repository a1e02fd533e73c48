"""Basis pursuit's optimum by a linear program, and the selectors' steps written out in full."""
import json
from pathlib import Path

import numpy as np
from scipy.optimize import linprog
from scipy.stats import f_oneway
from sklearn.linear_model import lars_path
from sklearn.svm import SVC

random = np.random.default_rng(2)


def unit(x):
    centred = x - x.mean(0)
    lengths = np.linalg.norm(centred, axis=0)
    return centred / np.where(lengths > 1e-9, lengths, np.inf)


def pursue(x, target):
    reachable = x @ np.linalg.lstsq(x, target, rcond=1e-10)[0]
    count = x.shape[1]
    parts = linprog(np.ones(2 * count), A_eq=np.hstack([x, -x]), b_eq=reachable).x
    return parts[:count] - parts[count:]


def by_others(x, column):
    return np.insert(pursue(np.delete(x, column, 1), x[:, column]), column, 0)


def draw(rows, columns):
    return random.integers(-50, 50, (rows, columns)) + random.integers(-30, 30, (rows, 1))


def with_dependent(x):
    return np.hstack([x, x[:, 3:6], x[:, 1:3] + x[:, 4:6], np.ones((len(x), 1), int)])


def problem(name, x):
    optima = [np.abs(by_others(unit(x), column)).sum() for column in range(4)]
    return {"name": name, "columns": x.T.tolist(), "optima": optima}


def blanket(relevance, related):
    kept = []
    for j in np.argsort(-relevance, kind="stable"):
        if relevance[j] > 1e-9 and all(related[i, j] < relevance[j] for i in kept):
            kept.append(int(j))
    return {"scores": relevance.round(9).tolist(), "kept": kept}


def selections(classes):
    y = np.arange(24) % classes
    x = draw(len(y), 60) + 60 * (y[:, None] == np.arange(60) // 3)
    atoms = unit(x)
    z = atoms * np.sqrt(len(y))
    targets = [
        unit(SVC(kernel="linear", tol=1e-9).fit(z, y == k).decision_function(z))
        for k in (range(classes) if classes > 2 else [1])
    ]
    shares = np.abs([by_others(atoms, column) for column in range(x.shape[1])])
    groups = [z[y == k] for k in range(classes)]
    explained = f_oneway(*groups).statistic * (classes - 1) / (len(y) - classes)
    pooled = np.sqrt(sum(len(g) * g.var(0) for g in groups) / (len(y) - classes))
    contrast = np.max([abs(g.mean(0)) / np.sqrt(1 / len(g) - 1 / len(y)) for g in groups], 0)
    t = contrast / (pooled + np.median(pooled))
    return {
        "classCount": classes,
        "columns": x.T.tolist(),
        "outcome": y.tolist(),
        "fs-src": blanket(sum(abs(pursue(atoms, p)) for p in targets), (shares + shares.T) / 2),
        "fs-pcc": blanket(np.sqrt(explained / (1 + explained)), abs(np.corrcoef(x.T))),
        "t-filter": {
            "scores": t.round(9).tolist(),
            "kept": [int(j) for j in np.argsort(-t) if contrast[j] > pooled[j]],
        },
    }


def stopped(x, most):
    """The lasso solution for column 0 at the point where atom number `most` + 1 is due."""
    path = lars_path(unit(x)[:, 1:], unit(x)[:, 0], method="lasso")[2]
    after = np.argmax((abs(path[:, 1:] + path[:, :-1]) > 1e-12).sum(0) > most)
    return {"most": most, "coefficients": [0, *path[:, after].round(12).tolist()]}


wide = draw(16, 200)
levels = random.integers(3, size=(40, 5))
expected = {
    "problems": [
        problem("wide", wide),
        problem("nearly square", draw(30, 33)),
        problem("tall", draw(50, 10)),
        problem("wide, with copies, sums and a constant", with_dependent(draw(12, 120))),
        problem("tall, with copies, sums and a constant", with_dependent(draw(40, 10))),
        problem("binary, full of ties", random.integers(2, size=(10, 150))),
        problem("indicators", np.hstack([levels == k for k in range(3)]).astype(int)),
    ],
    "stopped": stopped(wide, 9),
    "selections": [selections(2), selections(3)],
}
text = json.dumps(expected, separators=(",", ":"))
(Path(__file__).parent / "expected" / "sparse.json").write_text(text + "\n")
