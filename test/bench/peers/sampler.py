"""Standardises and oversamples once."""
from harness import report, settings, x, y
from imblearn.over_sampling import SMOTE, BorderlineSMOTE
from sklearn.preprocessing import StandardScaler

sampler = {"smote": SMOTE, "borderline-smote": BorderlineSMOTE}[settings["method"]]
report(
    lambda: sampler(random_state=1).fit_resample(StandardScaler().fit_transform(x), y)[1],
    lambda classes: f"{len(classes)} rows",
)
