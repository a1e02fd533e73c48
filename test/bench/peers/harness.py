"""Reads the design matrix x, the classes y (from 0) and the settings that harness.ts wrote."""
import json
import sys
import time
from pathlib import Path

import numpy as np

directory = Path(sys.argv[1])
settings = json.loads((directory / "settings.json").read_text())
x = np.fromfile(directory / "x.bin").reshape(settings["columns"], settings["rows"]).T.copy()
y = np.fromfile(directory / "y.bin", dtype=np.int32)


def report(work, accuracy_of):
    runs = []
    while len(runs) < 5 and sum(runs) < 3:
        start = time.perf_counter()
        result = work()
        runs.append(time.perf_counter() - start)
    print(json.dumps({"seconds": min(runs), "accuracy": accuracy_of(result)}))
