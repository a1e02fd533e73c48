"""A nested cross-validation over the grid and folds that tuned-study.ts sends."""
import warnings

import numpy as np
from harness import report, settings, x, y
from imblearn.over_sampling import SMOTE, BorderlineSMOTE
from imblearn.pipeline import Pipeline as SamplingPipeline
from sklearn.base import ClassifierMixin, clone
from sklearn.cross_decomposition import PLSRegression
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import RidgeClassifier, SGDClassifier
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, LinearSVC

# LinearSVC and MLPClassifier stop at their limit of passes, which only flatters their time.
warnings.simplefilter("ignore")


class OnSigns(ClassifierMixin):
    """Makes a classifier of a regression, with each class coded ±1."""

    def fit(self, rows, classes):
        self.classes_ = np.arange(y.max() + 1)
        signs = 2 * np.eye(len(self.classes_))[classes] - 1
        return super().fit(rows, signs[:, 1:] if len(self.classes_) == 2 else signs)

    def predict(self, rows):
        margins = super().predict(rows).reshape(len(rows), -1)
        return margins.argmax(1) if margins.shape[1] > 1 else (margins[:, 0] > 0).astype(int)


class KernelRidgeClassifier(OnSigns, KernelRidge):
    pass


class PlsClassifier(OnSigns, PLSRegression):
    pass


ESTIMATORS = {
    "SVC": lambda s: SVC(kernel=s["kernel"], C=s["cost"], gamma=s.get("gamma", "scale")),
    "LinearSVC": lambda s: LinearSVC(C=s["cost"], loss="hinge", random_state=1),
    "KernelRidge": lambda s: KernelRidgeClassifier(1 / s["cost"], kernel="rbf", gamma=s["gamma"]),
    "RidgeClassifier": lambda s: RidgeClassifier(1 / s["cost"]),
    "KNeighborsClassifier": lambda s: KNeighborsClassifier(s["neighbours"]),
    "GaussianNB": lambda s: GaussianNB(var_smoothing=s["varianceSmoothing"]),
    "PLSRegression": lambda s: PlsClassifier(s["components"], scale=False),
    "LinearDiscriminantAnalysis": lambda s: LinearDiscriminantAnalysis("lsqr", s["shrinkage"]),
    # Shrinkage needs a square matrix of the columns, so a wide table gets one unshrunk fit a fold.
    "LinearDiscriminantAnalysis, unshrunk": lambda s: LinearDiscriminantAnalysis("svd"),
    "SGDClassifier": lambda s: SGDClassifier(
        alpha=s["lambda"], max_iter=s["epochs"], tol=None, average=True, random_state=1
    ),
    "SGDClassifier, perceptron": lambda s: SGDClassifier(
        "perceptron", penalty=None, learning_rate="constant", eta0=1, average=True,
        max_iter=s["epochs"], tol=None, random_state=1,
    ),
    # Its penalty is per batch, and ours per table.
    "MLPClassifier": lambda s: MLPClassifier(
        (s["units"],), alpha=s["decay"] * 64 / s["rows"], batch_size=64, max_iter=s["epochs"],
        learning_rate_init=s["learningRate"] / 2, n_iter_no_change=s["epochs"], random_state=1,
    ),
}
SAMPLERS = {"smote": SMOTE, "borderline-smote": BorderlineSMOTE}


def stages_of(split):
    """The stages after standardising, for each setting of the grid."""
    usual = {"epochs": split["epochs"], "rows": len(y) - len(split["test"])}
    for setting in split["grid"][: 1 if "unshrunk" in settings["estimator"] else None]:
        stages = {"model": ESTIMATORS[settings["estimator"]](usual | setting)}
        if settings["sampler"]:
            stages = {"sampler": SAMPLERS[settings["sampler"]](random_state=1)} | stages
        yield stages


def pipeline_of(stages):
    kind = SamplingPipeline if settings["sampler"] else Pipeline
    return kind([("scaler", StandardScaler()), *stages.items()])


def search_grid(grid, rows, classes, folds):
    choices = [{name: [stage] for name, stage in stages.items()} for stages in grid]
    search = GridSearchCV(pipeline_of(grid[0]), choices, cv=folds, error_score="raise")
    return search.fit(rows, classes)


def search_by_hand(grid, rows, classes, folds):
    errors = np.zeros(len(grid))
    for train, test in folds:
        scaler = StandardScaler()
        scaled, held = scaler.fit_transform(rows[train]), scaler.transform(rows[test])
        given = scaled, classes[train]
        if settings["sampler"]:
            given = grid[0]["sampler"].fit_resample(*given)
        for at, stages in enumerate(grid):
            errors[at] += (stages["model"].fit(*given).predict(held) != classes[test]).sum()
    return clone(pipeline_of(grid[errors.argmin()])).fit(rows, classes)


def split_off(test, count):
    return np.delete(np.arange(count), test), np.array(test)


def study():
    search = search_by_hand if settings["byHand"] else search_grid
    errors = 0
    for split in settings["splits"]:
        train, test = split_off(split["test"], len(y))
        folds = [split_off(held, len(train)) for held in split["innerTests"]]
        fitted = search(list(stages_of(split)), x[train], y[train], folds)
        errors += (fitted.predict(x[test]) != y[test]).sum()
    return errors / len(y)


report(study, lambda error: f"error {error:.3f}")
