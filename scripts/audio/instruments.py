"""The band: which soundfont preset each part plays, and where it sits."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Instrument:
    program: int
    pan: float = 0.0  # -1 is left
    reverb: float = 0.3  # the share sent to the room
    lowest: int = 55  # chords and bass notes are voiced from this key up
    sustained: bool = False  # blown or bowed, so it swells and has vibrato
    drums: bool = False
    cents: int = 0  # corrects a preset that measures out of tune
    tone: str = "highpass 110"  # sox effects; the default leaves room for the bass


BAND = {
    "banjo": Instrument(105, 0.35, 0.25, cents=8),
    "bass": Instrument(32, 0.0, 0.05, lowest=31, tone="highpass 40"),
    "brushes": Instrument(40, 0.1, 0.2, drums=True, tone="highpass 45"),
    "celesta": Instrument(8),
    "chimes": Instrument(14, -0.3, 0.7),
    "drums": Instrument(0, drums=True),
    "fiddle": Instrument(110, -0.4, 0.45, sustained=True, tone="treble -4"),
    "guitar": Instrument(25, -0.45, lowest=50),
    "harmonica": Instrument(22, -0.2, 0.45, sustained=True, tone="treble -5"),
    "harp": Instrument(46),
    "muted": Instrument(59, sustained=True, tone="lowpass 3000"),
    "nylon": Instrument(24, 0.15, tone="highpass 75"),
    "piano": Instrument(3, 0.15),
    "pizzicato": Instrument(45),
    "stride": Instrument(3, -0.2, lowest=40, tone="highpass 60"),
    "strings": Instrument(48, -0.1, 0.6, sustained=True),
    "timpani": Instrument(47, tone="highpass 40"),
    "trombone": Instrument(57, sustained=True, tone="highpass 60"),
    "trumpet": Instrument(56, 0.25, 0.55, sustained=True),
    "twang": Instrument(27, -0.15, 0.55, tone="highpass 70 tremolo 5.5 25"),
    "vibes": Instrument(11),
    "whistle": Instrument(78, 0.1, 0.7, sustained=True, cents=-16),
}

DRUM_KEYS = {"kick": 36, "tap": 38, "snare": 38, "slap": 39, "crash": 49}
