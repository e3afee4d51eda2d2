"""Turns note names and chord figures into MIDI keys."""

import re

from instruments import DRUM_KEYS
from score import BAR

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "dim": (0, 3, 6, 9)}
NAME = re.compile(r"([A-G])([#b]?)(.*)")


def _split(name: str) -> tuple[int, str]:
    match = NAME.fullmatch(name)
    if not match:
        raise SystemExit(f"{name!r} is no note, chord or figure")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]


def _chord_at(chords: list[list[str]], eighths: float) -> list[int]:
    bar = chords[int(eighths // BAR) % len(chords)]
    root, quality = _split(bar[int(eighths % BAR * len(bar) // BAR)])
    return [(root + step) % 12 for step in QUALITIES[quality]]


def _voiced(classes: list[int], lowest: int) -> list[int]:
    return [key for key in range(lowest, lowest + 24) if key % 12 in classes]


def keys(name: str, chords: list[list[str]], eighths: float, lowest: int) -> list[int]:
    """The keys that `name` stands for at this point, in the order they are struck."""
    if name in DRUM_KEYS:
        return [DRUM_KEYS[name]]
    if name[0].isupper():
        pitch, octave = _split(name)
        return [pitch + 12 * (int(octave) + 1)]
    chord = _chord_at(chords, eighths)
    tones = _voiced(chord, lowest)
    target = _voiced(_chord_at(chords, eighths + 2)[:1], lowest)[0]
    # Stepping up to the next root through a chord tone, where there is one, avoids a clash.
    near = [key for key in (target - 2, target + 2, target - 1) if key % 12 in chord]
    figures = {
        "root": _voiced(chord[:1], lowest)[:1],
        "fifth": _voiced(chord[2:3], lowest)[:1],
        "walk": near[:1] or [min(tones, key=lambda k: abs(k - target) or 12)],
        "chord": _voiced(chord, max(lowest, 53))[: len(chord)],
        "down": tones[:5],
        "up": tones[4:1:-1],
    } | {f"t{index}": [key] for index, key in enumerate(tones, 1)}
    if name not in figures:
        raise SystemExit(f"{name!r} is no note or figure")
    return figures[name]
