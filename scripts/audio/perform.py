"""Plays a score as people would: phrasing, accents, strums and loose timing."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import harmony
from instruments import BAND
from score import BAR, Piece, Written, span

# Room for an early first note. It also puts a loop's seam just ahead of the downbeat.
LEAD_IN = 0.04
TREMOLO_STROKE = 0.075


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    key: int
    velocity: float
    marks: str


def _written_out(piece: Piece, part: str) -> list[Written]:
    """Joins the sections and ties, repeating a short pattern to fill its section."""
    notes: list[Written] = []
    offset = 0
    for section in piece.sections:
        length = len(section.chords) * BAR
        if pattern := section.parts.get(part):
            repeats = 1 if piece.free else length / span(pattern)
            if repeats % 1:
                raise SystemExit(f"{piece.name}: {part} does not fit its section")
            for repeat in range(int(repeats)):
                shift = offset + repeat * span(pattern)
                for note in pattern:
                    if note.names == ["_"]:
                        held = notes.pop()
                        notes.append(replace(held, length=held.length + note.length))
                    else:
                        notes.append(replace(note, start=note.start + shift))
        offset += length
    return [note for note in notes if note.names != ["r"]]


def _velocity(note: Written) -> float:
    phrase = 7 * math.sin(math.pi * (note.start / (4 * BAR) % 1)) - 4
    beat = 4 if note.start % 4 == 0 else 0 if note.start % 2 == 0 else -6
    accent = 12 * (">" in note.marks) - 10 * (note.names == ["up"])
    # The kit's kick is some 12 dB over its brushes, and would bury them.
    accent -= 32 * (note.names == ["kick"])
    return note.velocity + phrase + beat + accent + random.gauss(0, 3)


def _strokes(note: Note) -> Iterator[Note]:
    count = max(1, round(note.length / TREMOLO_STROKE)) if "%" in note.marks else 1
    step = note.length / count
    for index in range(count):
        softer = random.uniform(10, 22) if index else 0
        yield Note(note.start + index * step, step, note.key, note.velocity - softer, note.marks)


def perform(piece: Piece, part: str) -> list[Note]:
    instrument, chords = BAND[part], piece.chords()
    notes: list[Note] = []
    for written in _written_out(piece, part):
        start = piece.seconds(written.start)
        length = piece.seconds(written.start + written.length) - start
        length *= 0.5 if "'" in written.marks else 0.96
        start += LEAD_IN + random.triangular(-0.011, 0.011)
        velocity = _velocity(written)
        spread = 0.007 if written.names[0] in ("down", "up") else 0.003
        keys = [
            key
            for name in written.names
            for key in harmony.keys(name, chords, written.start, instrument.lowest)
        ]
        for index, key in enumerate(keys):
            delay = index * spread
            held = max(0.03, length - delay)
            notes += _strokes(Note(start + delay, held, key, velocity, written.marks))
    return sorted(notes, key=lambda note: note.start)
