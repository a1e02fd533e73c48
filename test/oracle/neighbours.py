"""Writes expected/neighbours.json: python test/oracle/neighbours.py"""
import json
from pathlib import Path

import numpy as np
from imblearn.over_sampling import BorderlineSMOTE
from scipy.stats import f_oneway, rankdata
from scipy.stats.contingency import association, crosstab
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import mutual_info_score
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from skrebate import ReliefF

random = np.random.default_rng(7)
rows = 90
y = random.permutation(np.repeat([0, 1, 2], [50, 27, 13]))
x = random.normal(size=(rows, 8))
x[:, 0] += 1.5 * y
x[:, 1] += 2 * (y == 1)
x[:, 2] += 2 * x[:, 0]
x[:, 3] += 2.5 * (y == 2)
x[:, 4] = x[:, 1] + 0.05 * x[:, 4]
x = (x * np.arange(1, 9)).round(4)
levels = np.column_stack(
    [np.where(random.random(rows) < 0.6, y, random.integers(3, size=rows)),
     random.integers(4, size=rows)]
)
binary = (y > 0).astype(int)
ranged = MinMaxScaler().fit_transform(x)
scaler = StandardScaler().fit(x)
standard = scaler.transform(x)
new = (x[:12] + 2 * random.normal(size=(12, 8))).round(4)
columns = [*x.T, *levels.T]


def relief(anchors, count=10):
    diff = np.dstack([abs(ranged[:, None] - ranged), levels[:, None] != levels])
    share = np.bincount(y) / rows
    weights = 0
    for i in anchors:
        order = [j for j in np.argsort(diff[i].sum(1)) if j != i]
        for k in range(3):
            gap = diff[i, [j for j in order if y[j] == k][:count]].mean(0)
            weights += -gap if k == y[i] else gap * share[k] / (1 - share[y[i]])
    return weights / len(anchors)


def spread_anchors():
    indicators = [np.eye(4)[column] / np.sqrt(2) for column in levels.T]
    points = np.hstack([ranged, *indicators])
    count = np.bincount(y).min()
    for k in range(3):
        members = np.flatnonzero(y == k)
        order = np.argsort(((points[members] - points[members].mean(0)) ** 2).sum(1))
        yield from members[order[np.arange(count) * len(members) // count]]


def similarity(i, j):
    a, b = columns[min(i, j)], columns[max(i, j)]
    if max(i, j) < 8:
        return abs(np.corrcoef(a, b)[0, 1])
    if min(i, j) >= 8:
        return association(crosstab(a, b).count, method="cramer")
    groups = [a[b == level] for level in set(b)]
    between = f_oneway(*groups).statistic * (len(groups) - 1)
    return np.sqrt(between / (between + rows - len(groups)))


def sc_relief(weights, alike):
    kept = []
    for j in np.argsort(-weights):
        if weights[j] > 0 and all(alike[j, kept] <= 0.98):
            kept.append(int(j))
    score = lambda f: weights[f].sum() / np.linalg.norm(alike[np.ix_(f, f)])
    for j in kept[:0:-1]:
        without = [i for i in kept if i != j]
        if score(without) > score(kept):
            kept = without
    return kept


def beyond_chance(a, b):
    return max(0, mutual_info_score(a, b) - (len(set(a)) - 1) * (len(set(b)) - 1) / (2 * rows))


def mrmr(pool):
    taken = []
    while pool:
        redundancy = lambda j: np.mean([beyond_chance(binned[j], binned[i]) for i in taken] or 0)
        best = max(pool, key=lambda j: beyond_chance(binned[j], y) - redundancy(j))
        pool.remove(best)
        if all(alike[best, taken] <= 0.98):
            taken.append(best)
    return taken


def knn(metric, voting):
    model = KNeighborsClassifier(7, metric=metric, weights=voting).fit(standard, y)
    return model.predict_proba(scaler.transform(new)).ravel()


def noise_prior(class_sizes):
    distances, nearest = NearestNeighbors(n_neighbors=5).fit(ranged).kneighbors()
    votes = 1 / distances / class_sizes[y[nearest]]
    return (votes * (y[nearest] != y[:, None])).sum(1) / votes.sum(1)


def border_rows():
    sampler = BorderlineSMOTE(random_state=0)
    sampler.fit_resample(standard, binary)
    return sampler.in_danger_indices[1]


alike = np.array([[similarity(i, j) for j in range(10)] for i in range(10)])
binned = [*((rankdata(column) - 0.5) * 4 // rows for column in x.T), *levels.T]
spread_weights = relief(list(spread_anchors()))
pca = PCA(2).fit(standard)
expected = {
    "x": x.T, "levels": levels.T, "y": y, "new": new.T,
    "skrebate": ReliefF(n_neighbors=10).fit(x, binary).feature_importances_,
    "relieff": relief(range(rows)),
    "sRelieff": spread_weights,
    "scRelieff": sc_relief(spread_weights, alike),
    "similarity": alike.ravel(),
    "information": [mutual_info_score(column, y) for column in binned],
    "mrmr": mrmr([0, 1, 2, 3, 4, 8]),
    "knn": {
        "euclidean equal": knn("euclidean", "uniform"),
        "manhattan distance": knn("manhattan", "distance"),
    },
    "plainPrior": noise_prior(np.ones(3)),
    "balancedPrior": noise_prior(np.bincount(y)),
    "border": border_rows(),
    "classNeighbours": np.flatnonzero(binary == 1)[
        NearestNeighbors(n_neighbors=5).fit(standard[binary == 1]).kneighbors()[1]
    ],
    "inertia": KMeans(3, n_init=50, random_state=0).fit(standard).inertia_,
    "explained": pca.explained_variance_ratio_,
    "components": abs(pca.transform(standard[:10])).ravel(),
}
text = json.dumps(expected, default=lambda array: array.round(12).tolist(), separators=(",", ":"))
(Path(__file__).parent / "expected" / "neighbours.json").write_text(text + "\n")
