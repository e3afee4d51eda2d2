"""Runs sox on samples held in memory. Stereo samples are interleaved."""

import subprocess
from array import array
from collections.abc import Sequence
from pathlib import Path

RATE = 44100
Samples = Sequence[float]


def raw(channels: int) -> list[str]:
    return ["-t", "f32", "-r", str(RATE), "-c", str(channels)]


def run(arguments: list[str], samples: Samples = ()) -> Samples:
    # -R fixes the Ogg serial number, so that a rebuild gives the same bytes.
    command = ["sox", "-R", "-D", "-V1", *arguments]
    data = array("f", samples).tobytes()
    done = subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True)
    return array("f", done.stdout)


def process(samples: Samples, effects: str, channels: int = 1) -> Samples:
    """Sox clips at full scale between effects, so the caller leaves headroom."""
    return run([*raw(channels), "-", "-t", "f32", "-", *effects.split()], samples)


def encode(samples: Samples, channels: int, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    run([*raw(channels), "-", "-C", "4.5", "--comment", "", str(path)], samples)


def decode(path: Path) -> Samples:
    return run([str(path), "-t", "f32", "-"])


def channel_count(path: Path) -> int:
    return int(subprocess.check_output(["sox", "--info", "-c", str(path)]))
