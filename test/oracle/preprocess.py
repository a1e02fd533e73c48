"""scikit-learn's imputers, scalers and bins on a seeded table with gaps."""
import json
from pathlib import Path

import numpy as np
from sklearn.experimental import enable_iterative_imputer  # noqa: F401
from sklearn.impute import IterativeImputer, KNNImputer, SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.preprocessing import KBinsDiscretizer, MinMaxScaler, StandardScaler

random = np.random.default_rng(1)
ROWS, NEW_ROWS, COLUMNS = 200, 20, 4
complete = random.normal(size=(ROWS + NEW_ROWS, COLUMNS)) + random.normal(size=(ROWS + NEW_ROWS, 1))
complete = np.round(complete * [1, 10, 100, 3] + [0, 50, 0, 7], 3)
gappy = np.where(random.random(complete.shape) < 0.15, np.nan, complete)


def imputed(imputer, training):
    scaler = StandardScaler().fit(training)
    imputer.fit(scaler.transform(training))
    return scaler.inverse_transform(imputer.transform(scaler.transform(gappy[ROWS:])))


def chained():
    ridge = Ridge(alpha=COLUMNS)
    return IterativeImputer(ridge, max_iter=200, tol=0, random_state=1)


def bins(strategy):
    return KBinsDiscretizer(5, encode="ordinal", strategy=strategy, quantile_method="linear")


def transformed(step):
    return step.fit(complete[:ROWS]).transform(complete[ROWS:])


expected = {
    "median": imputed(SimpleImputer(strategy="median"), gappy[:ROWS]),
    "neighbours": imputed(KNNImputer(n_neighbors=5), gappy[:ROWS]),
    "chainedFromComplete": imputed(chained(), complete[:ROWS]),
    "chained": imputed(chained(), gappy[:ROWS]),
    "standardise": transformed(StandardScaler()),
    "range": transformed(MinMaxScaler()),
    "width": transformed(bins("uniform")),
    "quantile": transformed(bins("quantile")),
    "winsorise": np.clip(complete[ROWS:], *np.quantile(complete[:ROWS], [0.1, 0.9], axis=0)),
}
tables = {"complete": complete, "gappy": gappy, **expected}
plain = {name: np.round(table.T, 10).tolist() for name, table in tables.items()}
text = json.dumps({"rows": ROWS, **plain}, separators=(",", ":")).replace("NaN", "null")
(Path(__file__).parent / "expected" / "preprocess.json").write_text(text + "\n")
