"""The train's own effects, and the three loops that run under a game."""

import math
import random

from dsp import (
    Layer,
    Signal,
    bandpass,
    decay,
    effect,
    fold,
    frames,
    mix,
    multiply,
    noise,
    shape,
    sweep,
    tone,
    wander,
)
from materials import bell as cast_bell
from materials import burst, metal, outdoors, steam_whistle, thud, tunnel, whoosh, wood

LOOP = 6.0
OVERLAP = 1.0


def whistle() -> Signal:
    return outdoors(mix((0, -1, steam_whistle(0.33)), (0.4, 0, steam_whistle(1.1))))


def whistle_tunnel() -> Signal:
    return tunnel(steam_whistle(0.95))


def bell() -> Signal:
    return mix((0, 0, cast_bell(698, 1.5)), (0.42, -2, cast_bell(698, 1.7)))


def alarm() -> Signal:
    """The Marshal's pea whistle, blown twice."""

    def blow(seconds: float) -> Signal:
        trill = [(i / 70, 2150 + 130.0 * (i % 2)) for i in range(round(seconds * 70) + 2)]
        sound = mix((0, 0, tone(trill)), (0, -7, sweep(noise(seconds), trill, 6)))
        sound = shape(sound, [(t, 1 - 0.5 * (i % 2)) for i, (t, _) in enumerate(trill)])
        return shape(sound, [(0, 0), (0.012, 1), (seconds - 0.04, 0.9), (seconds, 0)])

    return outdoors(mix((0, 0, blow(0.13)), (0.19, 0, blow(0.4))))


def braking() -> Signal:
    """The shoes squeal, the couplings run in one after another, and steam escapes."""
    squeals: list[Layer] = []
    for hertz, level in ((1480, 0), (1530, -4), (2260, -4), (3010, -10)):
        pitch = [(t, hertz * p * (1 - 0.07 * t)) for t, p in wander(1.4, 0.02, 0.99, 1.01)]
        squeals.append((0, level, shape(tone(pitch), wander(1.4, 0.06, 0.2, 1))))
    grind = mix(*squeals, (0, 2, bandpass(noise(1.4), 500, 0.8)))
    grind = shape(grind, [(0, 0.1), (0.15, 1), (1.0, 0.8), (1.4, 0)])
    couplings = [(t, -1 - 4 * t, metal(170 + 60 * t, 0.3)) for t in (0, 0.85, 1.0, 1.13)]
    return mix((0, 0, grind), *couplings, (1.15, -9, whoosh(0.8, 3000, 4500, 3500, 0.8)))


def _crossfaded(signal: Signal) -> Signal:
    """Equal-power fades, so that noise keeps its level once the end is folded over."""
    rise = [math.sin(math.pi / 2 * i / frames(OVERLAP)) for i in range(frames(OVERLAP))]
    return multiply(signal, rise + [1.0] * frames(LOOP - OVERLAP) + rise[::-1])


def _running_gear() -> Signal:
    layers: list[Layer] = []
    # Two bogies of two axles cross each rail joint.
    for joint in range(6):
        for offset, level, hertz in (
            (0.06, -3, 210),
            (0.185, 0, 165),
            (0.435, -6, 230),
            (0.56, -3, 180),
        ):
            hertz = round(hertz * random.uniform(0.95, 1.05))
            clack = mix(
                (0, 0, wood(hertz, 0.16)),
                (0, -3, metal(hertz * 3.7, 0.12)),
                (0, -10, thud(62, 0.15)),
            )
            layers.append(
                (
                    joint + offset + random.uniform(-0.004, 0.004),
                    level + random.uniform(-1.5, 1),
                    clack,
                )
            )
    for beat in range(24):
        chuff = decay(bandpass(noise(0.5), 950 if beat % 2 else 700, 0.8), 0.025)
        layers.append((0.06 + beat / 4, -13 if beat % 4 else -9, chuff))
    for _ in range(14):
        layers.append((random.uniform(0, LOOP), -23, burst(random.uniform(1800, 3200), 0.06, 8)))
    rumble = _crossfaded(effect(noise(LOOP + OVERLAP), "lowpass 190 highpass 45"))
    return mix(*layers, (0, -16, rumble))


def rails() -> Signal:
    return fold(effect(_running_gear(), "lowpass 5000 channels 2 reverb 20 60 40", 1), LOOP, 2)


def rails_tunnel() -> Signal:
    walls = "lowpass 2800 echo 1 0.8 80 0.45 170 0.25 channels 2 reverb 75 35 100 100 15 -2"
    return fold(effect(_running_gear(), walls, 4), LOOP, 2)


def wind() -> Signal:
    def side(phase: float) -> Signal:
        # Gusts repeat with the loop, and are mild so that the repeat is hard to notice.
        turns = [
            (i / 10, math.tau * i / 10 / LOOP + phase)
            for i in range(round((LOOP + OVERLAP) * 10) + 1)
        ]
        gust = [(t, 1 + 0.16 * math.sin(a) + 0.1 * math.sin(3 * a + 1)) for t, a in turns]
        air = [
            (0, level, sweep(noise(LOOP + OVERLAP), [(t, hertz * g) for t, g in gust], q))
            for hertz, q, level in ((330, 0.9, 0), (640, 12, -9), (1500, 1.2, -16))
        ]
        return fold(_crossfaded(shape(effect(mix(*air), "lowpass 3000"), gust)), LOOP, 1)

    return [x for pair in zip(side(0), side(0.7), strict=True) for x in pair]
