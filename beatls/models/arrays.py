"""Model files: plain arrays, never pickles."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
Arrays = dict[str, NDArray[Any]]

FOLDER = Path(__file__).parent


def load(name: str) -> Arrays:
    """Read a model. Weights are stored in half precision and run in single."""
    with np.load(FOLDER / f"{name}.npz", allow_pickle=False) as file:
        arrays = {key: file[key] for key in file.files}
    return {
        key: array.astype(np.float32) if array.dtype == np.float16 else array
        for key, array in arrays.items()
    }


def strings(array: NDArray[Any]) -> list[str]:
    """Unpack strings that are stored as UTF-8, one a line."""
    return array.tobytes().decode().split("\n")


def linear(arrays: Arrays, name: str, x: Floats) -> Floats:
    result: Floats = x @ arrays[f"{name}.weight"].T + arrays[f"{name}.bias"]
    return result


def softmax(x: Floats) -> Floats:
    exp = np.exp(x - x.max(axis=-1, keepdims=True))
    result: Floats = exp / exp.sum(axis=-1, keepdims=True)
    return result
