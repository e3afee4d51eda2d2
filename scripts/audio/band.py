"""Renders a piece with FluidSynth, a part at a time, and mixes it."""

import os
import subprocess
import tempfile
from array import array
from pathlib import Path

import dsp
import loudness
import midi
import sox
from instruments import BAND
from perform import perform
from score import BAR, Piece
from sox import RATE, Samples

SOUNDFONT = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
FLUIDSYNTH = (
    f"fluidsynth -niq -R 0 -C 0 -g 0.5 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1"
)
PART_LUFS = -30  # low enough that the parts never clip when summed
TAIL = 4.0


def _render(piece: Piece, part: str, folder: Path) -> Samples:
    notes, instrument = perform(piece, part), BAND[part]
    source, output = folder / "part.mid", folder / "part.raw"
    end = max(note.start + note.length for note in notes) + TAIL
    source.write_bytes(midi.encode(notes, instrument, end))
    subprocess.run([*FLUIDSYNTH.split(), "-F", output, SOUNDFONT, source], check=True)
    left, right = min(1, 1 - instrument.pan), min(1, 1 + instrument.pan)
    placed = f"{instrument.tone} remix 1v{left} 2v{right}"
    return sox.process(array("f", output.read_bytes()), placed, 2)


def _play(piece: Piece) -> Samples:
    if not SOUNDFONT.is_file():
        raise SystemExit(f"no soundfont at {SOUNDFONT}: install it, or set SOUNDFONT")
    parts = sorted({part for section in piece.sections for part in section.parts})
    dry: list[str] = []
    send: list[str] = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in parts:
            samples = _render(piece, part, folder)
            # The presets differ widely in level, so each part is measured and then set.
            level = PART_LUFS + piece.levels.get(part, 0) - loudness.integrated(samples, 2)
            volume = loudness.gain(level)
            (folder / part).write_bytes(array("f", samples).tobytes())
            stem = [*sox.raw(2), str(folder / part)]
            dry += ["-v", str(volume), *stem]
            send += ["-v", str(volume * BAND[part].reverb), *stem]
        room = [*sox.raw(2), str(folder / "room")]
        combine = ["-m"] if len(parts) > 1 else []
        reverb = f"highpass 180 reverb -w {35 if piece.free else 62} 55 90 100 22"
        sox.run([*combine, *send, *room, *reverb.split()])
        return sox.run(["-m", *dry, "-v", "1.4", *room, *sox.raw(2), "-"])


def tune(piece: Piece) -> dsp.Signal:
    """Stereo, and exactly as long as its bars."""
    return dsp.fold(_play(piece), piece.seconds(len(piece.chords()) * BAR), 2)


def sting(piece: Piece) -> dsp.Signal:
    """Mono, and cut short after its last note, so that it never holds up play."""
    end = max(
        piece.seconds(n.start + n.length) for p in piece.sections[0].parts.values() for n in p
    )
    mono = sox.process(_play(piece), "remix 1v0.5 2v0.5", 2)
    ring = min(0.6, end * 0.7)
    return dsp.trim(dsp.shape(mono, [(0, 1), (end, 1), (end + ring / 2, 0.35), (end + ring, 0)]))
