"""Brings a sound to its group's loudness without letting it clip, and writes it."""

import math
from pathlib import Path

import dsp
import seam
import sox
from catalogue import Group
from loudness import gain, peak

# Vorbis overshoots on sharp attacks, so the ceiling is well under full scale.
CEILING = gain(-3)
KNEE = gain(-7)


def _soften(x: float) -> float:
    room = CEILING - KNEE
    return math.copysign(KNEE + room * math.tanh((abs(x) - KNEE) / room), x)


def master(signal: dsp.Signal, group: Group) -> dsp.Signal:
    if not group.loops:
        signal = dsp.trim(dsp.effect(signal, "highpass 35 lowpass 13000"))
    signal = dsp.scale(signal, 0.5 / peak(signal))
    # Rounding the peaks off costs loudness, so the two steps take turns.
    for _ in range(8):
        error = group.lufs - group.loudness(signal)
        if abs(error) < 0.1:
            break
        signal = [x if -KNEE < x < KNEE else _soften(x) for x in dsp.scale(signal, gain(error))]
    return signal


def write(signal: dsp.Signal, group: Group, path: Path) -> None:
    # Vorbis codes the two ends of a loop apart, and their errors can meet as a small step.
    # Moving the cut by a fraction of a millisecond finds a place where they do not.
    for shift in range(0, 400, 10):
        sox.encode(signal[shift:] + signal[:shift], group.channels, path)
        if not group.loops or seam.click(sox.decode(path)) <= 1:
            return
    raise SystemExit(f"{path.name}: found no clean seam")
