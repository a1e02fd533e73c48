"""LightGBM on the same folds, with the same rounds, depth, learning rate, least leaf size and bins."""
import lightgbm
import numpy as np
from harness import report, settings, x, y
from scipy.special import log_softmax
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import minmax_scale

classes = int(y.max()) + 1
parameters = {
    "max_depth": 2,
    "num_leaves": 4,
    "learning_rate": 0.15,
    "min_data_in_leaf": settings["leafSize"],
    "max_bin": settings["bins"],
    "num_threads": 1,
    "verbose": -1,
    **({"objective": "binary"} if classes == 2 else {"objective": "multiclassova", "num_class": classes}),
}
folds = np.array(settings["folds"])
tested = [folds == fold for fold in range(settings["testedFolds"])]
splits = [(x[~rows], y[~rows], x[rows]) for rows in tested]


def fit_and_score(training, outcome, test):
    if settings["searches"]:
        NearestNeighbors(n_neighbors=5).fit(minmax_scale(training)).kneighbors()
    model = lightgbm.train(parameters, lightgbm.Dataset(training, outcome), 50)
    return model.predict(test, raw_score=True, num_threads=1)


def accuracy(by_fold):
    scores, observed = np.concatenate(by_fold), np.concatenate([y[rows] for rows in tested])
    if classes == 2:
        scores = np.column_stack([np.zeros_like(scores), scores])
    loss = -log_softmax(scores, axis=1)[np.arange(len(observed)), observed].mean()
    return f"error {np.mean(scores.argmax(axis=1) != observed):.3f}, log loss {loss:.3f}"


report(lambda: [fit_and_score(*split) for split in splits], accuracy)
