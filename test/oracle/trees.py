"""scikit-learn's trees and AdaBoost, and the other boosting rules written out over its trees.

Columns have few enough distinct values that binning loses nothing, and the weights are random,
so the results agree to rounding. Tiny leaves are barred where two columns could tie for them.
"""
import json
from pathlib import Path

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import expit
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

random = np.random.default_rng(3)
ROWS, NEW_ROWS, ROUNDS, RATE = 200, 15, 12, 0.15
# The default leaf of 200 rows holds round(√200) = 14, and so weighs more than 13.
BOOSTED_TREE = {"max_depth": 2, "min_weight_fraction_leaf": 13.000001 / ROWS, "random_state": 0}


def noise_prior(x, y, is_plain):
    scaled = x / np.ptp(x, axis=0)
    distances = cdist(scaled, scaled) + np.diag(np.full(len(y), np.inf))
    nearest = np.argsort(distances, axis=1)[:, :5]
    votes = 1 / np.take_along_axis(distances, nearest, 1)
    sizes = np.bincount(y)
    if not is_plain:
        votes /= sizes[y[nearest]]
    prior = (votes * (y[nearest] != y[:, None])).sum(1) / votes.sum(1)
    is_capped = (sizes[y] < sizes.max() / 3) & (not is_plain)
    return np.where(is_capped, np.minimum(prior, 0.25), prior)


def boost(x, y, given, new, kind):
    """The log-odds of class 1 for the new rows."""
    is_published = kind == "published"
    prior = noise_prior(x, y, is_published) if kind in ("rlboost", "published") else 0 * y
    target = (1 - prior) * y + prior * (1 - y)
    weights = given * (1 - prior)
    share = 0.5 if is_published else np.average(target, weights=weights)
    lowest, highest = -max(4, 2 / (1 - share)), max(4, 2 / share)
    half, new_half = np.zeros(len(x)), np.zeros(len(new))
    for _ in range(3 if is_published else ROUNDS):
        risk = expit(2 * half)
        variance = risk * (1 - risk)
        response = np.clip((target - risk) / variance, lowest, highest) / 2
        if kind == "gentleboost":
            response = 2 * y - 1
            weights = given * np.exp(-response * half)
        elif kind == "rboost":
            weights = given * variance**2
        else:
            weights = (weights if is_published else given * (1 - prior)) * variance
        tree = DecisionTreeRegressor(**BOOSTED_TREE).fit(x, response, weights)
        half += (1 if is_published else RATE) * tree.predict(x)
        new_half += (1 if is_published else RATE) * tree.predict(new)
    return 2 * new_half


def table(classes):
    steps = random.uniform(0.8, 1.2, size=(30, 5)).cumsum(0).round(2) * 2 - 30
    x = np.take_along_axis(steps, random.integers(30, size=(ROWS + NEW_ROWS, 5)), 0)
    signal = (x[:, 0] + np.abs(x[:, 1]) - 12 + x[:, 2] * x[:, 3] / 20) / 12
    y = np.digitize(signal + random.normal(size=len(x)), [0] if classes == 2 else [0, 1.5])
    x, new, y = x[:ROWS], x[ROWS:], y[:ROWS]
    weights = random.uniform(0.5, 2, ROWS).round(3)

    tree = DecisionTreeClassifier(max_depth=3, min_weight_fraction_leaf=0.04, random_state=0)
    tree.fit(x, y, weights)
    ada = AdaBoostClassifier(DecisionTreeClassifier(**BOOSTED_TREE), n_estimators=ROUNDS, random_state=0)
    ada.fit(x, y, weights)
    votes = sum(
        alpha * np.eye(classes)[each.predict(new)]
        for each, alpha in zip(ada.estimators_, ada.estimator_weights_)
    )
    targets = [1] if classes == 2 else range(classes)
    return {
        "columns": x.T.tolist(),
        "newColumns": new.T.tolist(),
        "outcome": y.tolist(),
        "weights": weights.tolist(),
        "treeShares": tree.predict_proba(new).round(10).tolist(),
        "treeGains": (tree.tree_.compute_feature_importances(normalize=False) * weights.sum()).tolist(),
        "adaboostVotes": votes.round(10).tolist(),
        "logOdds": {
            kind: [boost(x, (y == k) * 1, weights, new, kind).round(10).tolist() for k in targets]
            for kind in ("logitboost", "gentleboost", "rboost", "rlboost", "published")
        },
    }


expected = {"rounds": ROUNDS, "tables": [table(2), table(3)]}
(Path(__file__).parent / "expected/trees.json").write_text(json.dumps(expected) + "\n")
