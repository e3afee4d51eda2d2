"""Measures what happens where a stereo loop's end meets its start."""

import math

from dsp import frames
from loudness import decibels
from sox import Samples

NEARBY = frames(0.01)


def click(samples: Samples) -> float:
    """The sharpest bend in the wave at the seam, over the sharpest within 10 ms.

    A step or a kink stands out in the second difference even under loud low notes.
    """
    ratios = []
    for channel in (samples[0::2], samples[1::2]):
        wave = [*channel[-NEARBY:], *channel[:NEARBY]]
        bends = [abs(wave[i - 1] - 2 * wave[i] + wave[i + 1]) for i in range(1, len(wave) - 1)]
        at_seam = bends[NEARBY - 2 : NEARBY]
        elsewhere = bends[: NEARBY - 2] + bends[NEARBY:]
        ratios.append(max(at_seam) / max(*elsewhere, 1e-9))
    return max(ratios)


def step(samples: Samples) -> float:
    """The change of level across the seam in dB, which shows a tail that was cut off."""
    size = 4 * NEARBY
    return decibels(math.hypot(*samples[:size])) - decibels(math.hypot(*samples[-size:]))
