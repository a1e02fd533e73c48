"""scikit-learn's answers for the six classic classifiers on seeded, weighted tables."""
import json
from pathlib import Path

import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import SGDClassifier
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC

random = np.random.default_rng(1)
NEW_ROWS = 5


def network(z, new, y, weights, steps=25, units=5, rate=0.02, decay=2.0):
    """Whole-table Adam steps from given weights, at a rate that falls linearly."""
    start = [np.round(random.normal(size=shape) / 3, 2) for shape in [(z.shape[1], units), (units, 3)]]
    model = MLPClassifier((units,), alpha=decay, batch_size=len(y), shuffle=False)
    model.partial_fit(z, y, classes=[0, 1, 2])
    del model._optimizer
    model.coefs_ = [layer.copy() for layer in start]
    model.intercepts_ = [np.zeros(units), np.zeros(3)]
    for step in range(steps):
        model.learning_rate_init = rate * (1 - step / steps)
        if step:
            model._optimizer.learning_rate_init = model.learning_rate_init
        model.partial_fit(z, y, sample_weight=weights)
    return {"start": [layer.T for layer in start], "risks": model.predict_proba(new)}


def table(name, rows, columns, classes):
    y = random.integers(classes, size=rows + NEW_ROWS)
    x = random.normal(size=(len(y), columns)) + random.normal(size=(len(y), 1))
    x = np.round((x + 1.5 * (y[:, None] == np.arange(columns) % 4)) * (1 + np.arange(columns) % 3), 2)
    codes = np.minimum(random.integers(3, size=len(y)) + (y == 1), 2)[:, None]
    y = y[:rows]
    # Whole weights, so that a learner without weights can be given repeated rows.
    counts = random.choice([1, 1, 3], rows)
    weights = counts / counts.mean()
    z, new = np.split((x - x[:rows].mean(0)) / x[:rows].std(0), [rows])
    repeated, repeated_y = z.repeat(counts, 0), y.repeat(counts)
    targets = np.arange(classes) if classes > 2 else np.array([1])
    signs = np.where(y[:, None] == targets, 1, -1)

    def lda(shrinkage):
        model = LinearDiscriminantAnalysis(solver="lsqr", shrinkage=shrinkage)
        return model.fit(repeated, repeated_y).predict_proba(new)

    def pls(components):
        model = PLSRegression(components, scale=False, tol=1e-24, max_iter=10000)
        return model.fit(repeated, signs.repeat(counts, 0)).predict(new)

    def bayes():
        # Its smoothing is a share of the largest variance, and every variance is 1.
        numbers = GaussianNB(var_smoothing=0.05).fit(z, y, sample_weight=weights)
        levels = CategoricalNB(alpha=1, fit_prior=False).fit(codes[:rows], y, sample_weight=weights)
        joint = numbers.predict_proba(new) * levels.predict_proba(codes[rows:])
        return joint / joint.sum(1, keepdims=True)

    def perceptron():
        model = SGDClassifier(loss="perceptron", penalty=None, learning_rate="constant", eta0=1)
        model.set_params(average=True, shuffle=False, max_iter=6, tol=None)
        model.fit(z, signs[:, 0], sample_weight=weights)
        return np.append(model.coef_, model.intercept_) / np.linalg.norm(model.coef_)

    def least_hinge(penalty):
        model = SVC(kernel="linear", C=1 / (penalty * rows), tol=1e-8)
        margins = model.fit(z, signs[:, 0], sample_weight=weights).decision_function(z)
        loss = weights * np.maximum(0, 1 - signs[:, 0] * margins)
        return loss.mean() + penalty / 2 * (model.coef_**2).sum()

    return {
        "name": name,
        "columns": x.T,
        "codes": codes[:, 0],
        "outcome": y,
        "counts": counts,
        "lda": [{"shrinkage": value, "risks": lda(value)} for value in (1.0, 0.3, 0.01)],
        "pls": [{"components": count, "signs": pls(count)} for count in (3, 1, 5)],
        "bayes": bayes(),
        "perceptron": perceptron(),
        "hinge": [{"lambda": value, "objective": least_hinge(value)} for value in (1, 0.1, 0.01)],
        "network": network(z, new, y, weights) if classes == 3 else None,
    }


tables = [table("two classes", 150, 6, 2), table("three classes", 60, 6, 3), table("wide", 24, 40, 3)]
text = json.dumps(tables, separators=(",", ":"), default=lambda array: np.round(array, 10).tolist())
(Path(__file__).parent / "expected" / "classic.json").write_text(text + "\n")
