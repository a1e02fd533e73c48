"""scikit-learn's measures of the predictions that continuous-measures.R wrote. Run from the repository's root."""
import json

from sklearn import metrics

with open("test/oracle/expected/continuous-measures.json") as file:
    data = json.load(file)
scorers = {"r2": metrics.r2_score, "rmse": metrics.root_mean_squared_error, "mae": metrics.mean_absolute_error}
with open("test/oracle/expected/continuous-measures-sklearn.json", "w") as file:
    json.dump({name: score(data["y"], data["predicted"]) for name, score in scorers.items()}, file)
