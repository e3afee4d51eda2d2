"""Loudness after ITU-R BS.1770, in LUFS, and peak levels."""

import math

import sox
from sox import RATE, Samples

K_WEIGHTING = (
    "biquad 1.53084123 -2.65097999 1.16907908 1 -1.66365511 0.71259543 "
    "biquad 1 -2 1 1 -1.98916967 0.98919904"
)  # for 44.1 kHz
HEADROOM = 0.25
HOP = RATE // 20


def gain(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def decibels(amplitude: float) -> float:
    return 20 * math.log10(max(amplitude, 1e-10))


def peak(samples: Samples) -> float:
    return max(max(samples), -min(samples))


def true_peak(samples: Samples, channels: int) -> float:
    oversampled = sox.process(samples, f"vol {HEADROOM} rate {4 * RATE}", channels)
    return decibels(peak(oversampled) / HEADROOM)


def _powers(samples: Samples, channels: int, hops: int) -> list[float]:
    weighted = sox.process(samples, f"vol {HEADROOM} {K_WEIGHTING}", channels)
    size = HOP * channels
    energy = [math.hypot(*weighted[i : i + size]) ** 2 for i in range(0, len(weighted), size)]
    starts = range(max(1, len(energy) - hops + 1))
    return [sum(energy[i : i + hops]) / (hops * HOP * HEADROOM**2) for i in starts]


def _lufs(power: float) -> float:
    return -0.691 + decibels(math.sqrt(power))


def integrated(samples: Samples, channels: int) -> float:
    """Gated, so a part that rests is judged by the bars that it plays."""
    blocks = [power for power in _powers(samples, channels, 8) if _lufs(power) > -70]
    if not blocks:
        return -math.inf
    gate = sum(blocks) / len(blocks) / 10
    kept = [power for power in blocks if power > gate]
    return _lufs(sum(kept) / len(kept))


def loudest_moment(samples: Samples, channels: int) -> float:
    """The loudest 200 ms: many effects are shorter than the standard's 400 ms block."""
    return _lufs(max(_powers(samples, channels, 4)))
