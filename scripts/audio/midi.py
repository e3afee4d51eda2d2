"""Writes one performed part as a standard MIDI file."""

import math
import struct
from collections.abc import Iterator

from instruments import Instrument
from perform import Note

Event = tuple[float, bytes]
TICKS = 1000  # a second, since a beat is 500 ticks at MIDI's default tempo
CONTROL_STEP = 0.012


def _gestures(note: Note, until: float, instrument: Instrument) -> Iterator[Event]:
    """Scoops, falls, a swell and a vibrato that comes in late, as a player's does."""
    for step in range(math.ceil((until - note.start) / CONTROL_STEP)):
        age = step * CONTROL_STEP
        done = age / note.length
        semitones = instrument.cents / 100
        if "~" in note.marks:
            semitones -= 0.9 * max(0.0, 1 - age / 0.11) ** 2
        if "\\" in note.marks:
            semitones -= 1.8 * done**3
        if instrument.sustained:
            depth = 0.13 * min(1.0, max(0.0, age - 0.25) / 0.4)
            semitones += depth * math.sin(math.tau * 5.4 * age)
            swell = 15 * math.sin(math.pi * done) - 14 * done**2
            level = 110 + swell * min(1.0, note.length)
            yield note.start + age, bytes([0xB0, 11, round(level)])
        bend = 8192 + round(4096 * semitones)
        yield note.start + age, bytes([0xE0, bend & 127, bend >> 7])


def _events(notes: list[Note], instrument: Instrument) -> Iterator[Event]:
    yield 0.0, bytes([0xC0, instrument.program])
    for index, note in enumerate(notes):
        later = notes[index + 1 :]
        end = note.start + note.length
        if not instrument.drums:
            until = min(end, later[0].start) if later else end
            yield from _gestures(note, until, instrument)
        # A late release would silence the next stroke of the same key.
        again = next((other.start for other in later if other.key == note.key), math.inf)
        yield note.start, bytes([0x90, note.key, max(1, min(127, round(note.velocity)))])
        yield max(note.start, min(end, again - 0.002)), bytes([0x80, note.key, 0])


def _varint(value: int) -> bytes:
    digits = [value & 127]
    while value := value >> 7:
        digits.append(value & 127 | 128)
    return bytes(reversed(digits))


def encode(notes: list[Note], instrument: Instrument, seconds: float) -> bytes:
    channel = 9 if instrument.drums else 0
    track, now = bytearray(), 0
    for time, message in sorted(_events(notes, instrument), key=lambda event: event[0]):
        tick = round(time * TICKS)
        track += _varint(tick - now) + bytes([message[0] | channel]) + message[1:]
        now = tick
    track += _varint(max(0, round(seconds * TICKS) - now)) + b"\xff\x2f\x00"
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, TICKS // 2)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track
