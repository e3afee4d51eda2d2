"""Small signal operations. Times are in seconds, and signals are mono unless noted."""

import math
import random
from itertools import accumulate, pairwise

import sox
from loudness import gain, peak
from sox import RATE, Samples

Signal = list[float]
Points = list[tuple[float, float]]
Layer = tuple[float, float, Samples]  # start, peak level in dB, signal


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def scale(signal: Samples, factor: float) -> Signal:
    return [x * factor for x in signal]


def line(points: Points) -> Signal:
    """Straight segments through (time, value) points."""
    values: Signal = []
    for (start, low), (end, high) in pairwise(points):
        count = frames(end) - frames(start)
        values += [low + (high - low) * i / count for i in range(count)]
    return values


def multiply(first: Samples, second: Samples) -> Signal:
    return [a * b for a, b in zip(first, second, strict=False)]


def shape(signal: Samples, points: Points) -> Signal:
    return multiply(signal, line(points))


def decay(signal: Samples, attack: float = 0.0004) -> Signal:
    """Strikes the signal, and lets it die by 60 dB over its length."""
    rate, rise = -6.9 / len(signal), frames(attack)
    return [x * math.exp(rate * i) * min(1, i / rise) for i, x in enumerate(signal)]


def noise(seconds: float) -> Signal:
    return [random.random() - 0.5 for _ in range(frames(seconds))]


def tone(pitch: Points) -> Signal:
    return [math.sin(phase * math.tau / RATE) for phase in accumulate(line(pitch))]


def buzz(pitch: Points) -> Signal:
    return [phase / RATE % 1 - 0.5 for phase in accumulate(line(pitch))]


def wander(seconds: float, step: float, low: float, high: float) -> Points:
    return [(i * step, random.uniform(low, high)) for i in range(math.ceil(seconds / step) + 1)]


def sweep(signal: Samples, centre: Points, q: float) -> Signal:
    """A band-pass whose centre moves, which sox cannot do. A state-variable filter."""
    band = low = 0.0
    output: Signal = []
    for x, hertz in zip(signal, line(centre), strict=False):
        g = math.tan(math.pi * hertz / RATE)
        y = (band + g * (x - low)) / (1 + g * (g + 1 / q))
        band, low = 2 * y - band, low + 2 * g * y
        output.append(y)
    return output


def bandpass(signal: Samples, hertz: float, q: float) -> Signal:
    return sweep(signal, [(0, hertz), (len(signal) / RATE, hertz)], q)


def saturate(signal: Samples, drive: float) -> Signal:
    factor = drive / peak(signal)
    return [math.tanh(x * factor) for x in signal]


def effect(signal: Samples, effects: str, tail: float = 0.0) -> Signal:
    return list(sox.process(scale(signal, 0.1 / peak(signal)), f"pad 0 {tail} {effects}"))


def mix(*layers: Layer) -> Signal:
    """Each layer is set by its peak, so that a recipe need not know how loud it came out."""
    output = [0.0] * max(frames(start) + len(signal) for start, _, signal in layers)
    for start, level, signal in layers:
        factor = gain(level) / peak(signal)
        where = slice(frames(start), frames(start) + len(signal))
        output[where] = [a + b * factor for a, b in zip(output[where], signal, strict=True)]
    return output


def trim(signal: Samples) -> Signal:
    """Drops the silence at both ends, with fades so that neither cut clicks."""
    top = peak(signal)
    first = next(i for i, x in enumerate(signal) if abs(x) > top * 0.02)
    last = next(i for i in reversed(range(len(signal))) if abs(signal[i]) > top * 0.002)
    kept = signal[max(0, first - 20) : last]
    end = len(kept) / RATE
    return shape(kept, [(0, 0), (0.0004, 1), (end * 0.88, 1), (end, 0)])


def fold(signal: Samples, seconds: float, channels: int) -> Signal:
    """Adds what rings past the end onto the start, as the previous pass would."""
    size = frames(seconds) * channels
    output = list(signal[:size]) + [0.0] * (size - len(signal))
    for index in range(size, len(signal)):
        output[index % size] += signal[index]
    return output
