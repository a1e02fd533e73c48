"""LightGBM on the same folds: with the given rounds and depth, or else with its default trees and
the rounds that five-fold cross-validation chooses."""
import lightgbm
import numpy as np
from harness import report, settings, x, y
from scipy.special import log_softmax

classes = int(y.max()) + 1
is_continuous = "values" in settings
outcome = np.array(settings["values"]) if is_continuous else y
parameters = {"learning_rate": settings["learningRate"], "num_threads": 1, "verbose": -1}
if not is_continuous:
    parameters |= {"objective": "binary"} if classes == 2 else {"objective": "multiclass", "num_class": classes}
if "depth" in settings:
    parameters |= {"max_depth": settings["depth"], "num_leaves": 2 ** settings["depth"], "lambda_l2": 1}
    parameters |= {"min_data_in_leaf": settings["leafSize"], "max_bin": settings["bins"]}
folds = np.array(settings["folds"])
tested = [folds == fold for fold in range(settings["testedFolds"])]


def fit_and_score(rows):
    training = lightgbm.Dataset(x[~rows], outcome[~rows], free_raw_data=False)
    rounds = settings.get("rounds")
    if rounds is None:
        stopping = lightgbm.early_stopping(40, verbose=False)
        losses = lightgbm.cv(parameters, training, 1000, stratified=not is_continuous, callbacks=[stopping])
        rounds = len(next(iter(losses.values())))
    return lightgbm.train(parameters, training, rounds).predict(x[rows], raw_score=True, num_threads=1)


def describe_loss(by_fold):
    scores, observed = np.concatenate(by_fold), np.concatenate([outcome[rows] for rows in tested])
    if is_continuous:
        return f"squared error {np.mean((scores - observed) ** 2):.3f}"
    if classes == 2:
        scores = np.column_stack([np.zeros_like(scores), scores])
    return f"log loss {-log_softmax(scores, axis=1)[np.arange(len(observed)), observed].mean():.3f}"


report(lambda: [fit_and_score(rows) for rows in tested], describe_loss)
