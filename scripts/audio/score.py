"""Reads the score files. docs/sound.md describes the notation."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from instruments import BAND

BAR = 8  # eighth notes
DYNAMICS = {"p": 62, "mp": 73, "mf": 85, "f": 97}
TOKEN = re.compile(r"([^:]+)(?::([\d.]+))?")
MARKS = ">'~\\%"


@dataclass(frozen=True)
class Written:
    """A note as the score has it. Times are in eighth notes."""

    start: float
    length: float
    names: list[str]
    marks: str
    velocity: int


@dataclass
class Section:
    chords: list[list[str]] = field(default_factory=list)
    parts: dict[str, list[Written]] = field(default_factory=dict)


@dataclass
class Piece:
    name: str
    tempo: float = 120.0
    swing: float = 0.5
    free: bool = False
    levels: dict[str, float] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)

    def seconds(self, eighths: float) -> float:
        beat, within = divmod(eighths / 2, 1)
        late = (self.swing - 0.5) * (1 - abs(2 * within - 1))
        return (beat + within + late) * 60 / self.tempo

    def chords(self) -> list[list[str]]:
        return [bar for section in self.sections for bar in section.chords]


def span(notes: list[Written]) -> float:
    return notes[-1].start + notes[-1].length if notes else 0.0


def _append_bars(notes: list[Written], text: str, velocity: int, free: bool) -> None:
    length = 1.0
    for bar in text.split("|"):
        before = span(notes)
        for token in bar.split():
            match = TOKEN.fullmatch(token)
            if not match:
                raise ValueError(f"cannot read the note {token!r}")
            length = float(match[2] or length)
            marks = "".join(c for c in match[1] if c in MARKS)
            names = [name.rstrip(MARKS) for name in match[1].split("+")]
            notes.append(Written(span(notes), length, names, marks, velocity))
        if not free and BAR % (span(notes) - before):
            raise ValueError(f"{bar.strip()!r} does not fill a bar")


def _read_line(pieces: list[Piece], line: str) -> None:
    head, _, body = line.partition(": ")
    match head.split():
        case []:
            pass
        case ["piece", name]:
            pieces.append(Piece(name))
        case ["tempo", value]:
            pieces[-1].tempo = float(value)
        case ["swing", value]:
            pieces[-1].swing = float(value)
        case ["meter", "free"]:
            pieces[-1].free = True
            pieces[-1].sections.append(Section())
        case ["mix", *levels]:
            pairs = (level.split("=") for level in levels)
            pieces[-1].levels = {part: float(level) for part, level in pairs}
        case ["section", _]:
            pieces[-1].sections.append(Section())
        case ["chords"]:
            pieces[-1].sections[-1].chords += [bar.split() for bar in body.split("|")]
        case [part, dynamic] if part in BAND and dynamic in DYNAMICS:
            notes = pieces[-1].sections[-1].parts.setdefault(part, [])
            _append_bars(notes, body, DYNAMICS[dynamic], pieces[-1].free)
        case _:
            raise ValueError(f"cannot read {head!r}")


def load() -> dict[str, Piece]:
    pieces: list[Piece] = []
    for path in sorted((Path(__file__).parent / "scores").glob("*.score")):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            try:
                # A sharp is a # too, but never follows a space.
                _read_line(pieces, re.sub(r"(^|\s)#.*", "", line))
            except ValueError as error:
                raise SystemExit(f"{path.name}:{number}: {error}") from error
    return {piece.name: piece for piece in pieces}
