"""Measures from scikit-learn, on rows that test/unit/metrics/oracles.test.ts also makes."""
import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from scipy.stats import gmean
from sklearn import metrics as m


def spread(rows, a):
    i = np.arange(1, rows + 1)
    return (i * i * a + i * 7919) % 100003 / 100003


def common_slope(y, p):
    def loss(b):
        return -log_softmax(np.r_[0, b[1:]] + b[0] * np.log(p), axis=1)[np.arange(len(y)), y].mean()

    return minimize(loss, np.zeros(p.shape[1]), tol=1e-9).x[0]


def measure(rows, classes, prevalence=None):
    y = (spread(rows, 101) ** 2 * classes).astype(int)
    votes = np.column_stack(
        [1 + np.floor(8 * spread(rows, 31 + 26 * k)) + 3 * (y == k) for k in range(classes)]
    )
    p = votes / votes.sum(axis=1, keepdims=True)
    binary = classes == 2
    predicted = (p[:, 1] >= 0.5).astype(int) if binary else p.argmax(axis=1)
    weights = None
    if prevalence:
        weights = np.where(y == 1, prevalence / y.mean(), (1 - prevalence) / (1 - y.mean()))
    w = {"sample_weight": weights}
    truth, risks = (y, p[:, 1]) if binary else (np.eye(classes)[y], p)
    expected = {
        "auc": m.roc_auc_score(truth, risks, **w),
        "averagePrecision": m.average_precision_score(truth, risks, **w),
        "accuracy": m.accuracy_score(y, predicted, **w),
        "macroPrecision": m.precision_score(y, predicted, average="macro", **w),
        "macroRecall": m.recall_score(y, predicted, average="macro", **w),
        "macroF1": m.f1_score(y, predicted, average="macro", **w),
        "gMean": gmean(m.recall_score(y, predicted, average=None, **w)),
        "mcc": m.matthews_corrcoef(y, predicted, **w),
        "brier": m.brier_score_loss(y, risks, **w),
        "logLoss": m.log_loss(y, p, **w),
    }
    if binary:
        expected["ppv"] = m.precision_score(y, predicted, **w)
        expected["npv"] = m.precision_score(y, predicted, pos_label=0, **w)
        expected["sensitivity"] = m.recall_score(y, predicted, **w)
        expected["specificity"] = m.recall_score(y, predicted, pos_label=0, **w)
        expected["f1"] = m.f1_score(y, predicted, **w)
    else:
        expected["calibrationSlope"] = common_slope(y, p)
    confusion = m.confusion_matrix(y, predicted).tolist()
    return dict(rows=rows, classes=classes, prevalence=prevalence, expected=expected, confusion=confusion)


cases = [measure(300, 2), measure(300, 2, 0.03), measure(366, 6), measure(150000, 2)]
(Path(__file__).parent / "expected/classification.json").write_text(json.dumps(cases))
