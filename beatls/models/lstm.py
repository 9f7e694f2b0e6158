"""A bidirectional LSTM over a batch of sequences of any lengths, without padding."""

from collections.abc import Iterator, Sequence

import numpy as np

from beatls.models.arrays import Arrays, Floats

# Large enough that BLAS, not Python, takes the time; small enough to stay in the CPU's cache.
BATCH_STEPS = 2500


def batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Group sequences of like length. Each batch lists their indices, longest first."""
    batch: list[int] = []
    steps = 0
    for index in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        batch.append(index)
        steps += lengths[index]
        if steps >= BATCH_STEPS:
            yield batch
            batch, steps = [], 0
    if batch:
        yield batch


class BiLSTM:
    """The layers `name.0`, `name.1` and so on, with weights laid out as torch has them."""

    def __init__(self, arrays: Arrays, name: str) -> None:
        self._layers: list[tuple[Floats, Floats, Floats]] = []
        while f"{name}.{len(self._layers)}.weight_ih_l0" in arrays:
            self._layers.append(_fold_gates(arrays, f"{name}.{len(self._layers)}"))

    def __call__(self, x: Floats, lengths: Sequence[int]) -> Floats:
        """Run sequences that lie end to end in `x`, longest first."""
        sizes = np.array(lengths)
        starts = np.cumsum(sizes) - sizes
        step, sequence = np.nonzero(np.arange(lengths[0])[:, None] < sizes)
        order = np.stack([starts[sequence] + step, (starts + sizes - 1)[sequence] - step])
        widths = np.bincount(step).tolist()
        with np.errstate(over="ignore"):
            for inward, recurrent, bias in self._layers:
                gates = x[order] @ inward
                gates += bias
                states = _run(gates, recurrent, widths)
                size = states.shape[2]
                x = np.empty((len(x), 2 * size), np.float32)
                x[order[0], :size], x[order[1], size:] = states
        return x


def _fold_gates(arrays: Arrays, name: str) -> tuple[Floats, Floats, Floats]:
    """Scale the weights so that every gate is 1 / (1 + exp(z)): numpy's tanh is far slower."""
    size = arrays[f"{name}.weight_hh_l0"].shape[1]
    scale = np.repeat(np.array([-1, -1, -2, -1], np.float32), size)

    def both(part: str) -> Floats:
        forward, backward = (arrays.pop(f"{name}.{part}_l0{way}").T for way in ("", "_reverse"))
        return np.ascontiguousarray(np.stack([forward, backward]) * scale)

    return both("weight_ih"), both("weight_hh"), (both("bias_ih") + both("bias_hh"))[:, None]


def _run(gates: Floats, recurrent: Floats, widths: list[int]) -> Floats:
    size = recurrent.shape[1]
    states = np.empty((2, gates.shape[1], size), np.float32)
    hidden = cell = np.zeros((2, widths[0], size), np.float32)
    one, two, minus_two = np.float32(1), np.float32(2), np.float32(-2)
    at = 0
    for width in widths:
        z = hidden[:, :width] @ recurrent
        z += gates[:, at : at + width]
        np.exp(z, out=z)
        z += one
        # z now holds each gate's reciprocal, and tanh(x) is 2 / (1 + exp(-2x)) - 1.
        fresh = two / z[:, :, 2 * size : 3 * size]
        fresh -= one
        fresh /= z[:, :, :size]
        cell = cell[:, :width] / z[:, :, size : 2 * size]
        cell += fresh
        squashed = np.exp(cell * minus_two)
        squashed += one
        np.divide(two, squashed, out=squashed)
        squashed -= one
        hidden = np.divide(squashed, z[:, :, 3 * size :], out=states[:, at : at + width])
        at += width
    return states
