"""The things that effects are made of: wood, metal, paper, air and powder."""

import math
import random

from dsp import (
    Points,
    Signal,
    bandpass,
    buzz,
    decay,
    effect,
    frames,
    mix,
    noise,
    saturate,
    shape,
    sweep,
    tone,
    wander,
)
from sox import RATE


def burst(hertz: float, seconds: float, q: float = 0.8) -> Signal:
    return decay(bandpass(noise(seconds), hertz, q))


def struck(hertz: float, seconds: float, ratios: tuple[float, ...]) -> Signal:
    """A body's resonances. The higher ones are weaker and die sooner."""
    output = [0.0] * frames(seconds)
    for index, ratio in enumerate(r for r in ratios if r * hertz < 16000):
        step = math.tau * hertz * ratio / RATE
        damping = -6.9 * (1 + 0.3 * index) / len(output)
        level = random.uniform(0.75, 1) / (1 + 0.45 * index)
        output = [
            x + level * math.exp(damping * i) * math.sin(step * i) for i, x in enumerate(output)
        ]
    return output


def thud(hertz: float, seconds: float) -> Signal:
    # The overtones from saturation let small speakers carry it.
    pitch = [(0, hertz * 2.2), (0.025, hertz), (seconds, hertz * 0.7)]
    return saturate(decay(tone(pitch)), 2)


def wood(hertz: float, seconds: float = 0.13) -> Signal:
    body = struck(hertz, seconds, (1, 1.58, 2.31, 3.4, 4.7, 6.3))
    return mix((0, 0, body), (0, -3, burst(hertz * 3, seconds / 2)))


def metal(hertz: float, seconds: float) -> Signal:
    body = struck(hertz, seconds, (1, 1.47, 1.73, 2.33, 2.76, 3.9, 5.4))
    return mix((0, 0, body), (0, -7, burst(4500, 0.015)))


def latch(hertz: float) -> Signal:
    return mix((0, -2, metal(hertz, 0.07)), (0, 0, burst(hertz * 1.4, 0.04, 1.2)))


def coins(count: int, seconds: float, hertz: float = 3100) -> Signal:
    times = [0.0, *(seconds * random.random() ** 1.4 for _ in range(count - 1))]
    return mix(
        *((t, -9 * t / seconds, metal(hertz * random.uniform(0.8, 1.3), 0.2)) for t in times)
    )


def bell(hertz: float, seconds: float) -> Signal:
    """Hum, prime, minor third, fifth and nominal, with near pairs that beat."""
    ratios = (1, 2, 0.5, 1.19, 1.004, 2.007, 1.5, 2.66, 3.01, 4.1, 5.43, 6.8)
    return mix((0, 0, struck(hertz, seconds, ratios)), (0, -10, burst(hertz * 5, 0.04)))


def boot(hertz: float = 160) -> Signal:
    hertz *= random.uniform(0.93, 1.07)
    heel, sole = wood(hertz * 2.6, 0.1), burst(1900, 0.09)
    return mix((0, -3, wood(hertz)), (0, 0, heel), (0, -11, thud(85, 0.1)), (0.03, -7, sole))


def body_fall() -> Signal:
    return mix((0, -7, thud(70, 0.3)), (0.005, -2, wood(175, 0.28)), (0, 0, burst(600, 0.28)))


def whoosh(seconds: float, start: float, middle: float, end: float, q: float = 2) -> Signal:
    crest = seconds * 0.4
    air = sweep(noise(seconds), [(0, start), (crest, middle), (seconds, end)], q)
    return shape(air, [(0, 0.1), (crest * 0.5, 0.35), (crest, 1), (crest * 1.6, 0.3), (seconds, 0)])


def card(hertz: float = 2600) -> Signal:
    return mix((0, 0, burst(hertz, 0.05)), (0.002, -7, burst(450, 0.06, 1.5)))


def creak(pitch: Points, hertz: float) -> Signal:
    """Sticking and slipping: a slow pulse rings a resonance."""
    end = pitch[-1][0]
    pulses = shape(buzz(pitch), wander(end, 0.03, 0.4, 1))
    rung = mix(*((0, -3 * i, bandpass(pulses, hertz * r, 14)) for i, r in enumerate((1, 1.7, 2.9))))
    return shape(rung, [(0, 0.2), (end * 0.2, 1), (end * 0.8, 0.8), (end, 0)])


def gun(weight: float = 1.0) -> Signal:
    """A crack, the report and a thump. A heavier gun is lower and longer."""
    report = mix(
        (0, 0, burst(3200, 0.07, 0.4)),
        (0, 0, burst(850 / weight, 0.32 * weight, 0.6)),
        (0, -11, thud(85 / weight, 0.2 * weight)),
        (0.01, -17, burst(420 / weight, 0.9 * weight)),
    )
    return saturate(report, 3.5)


def outdoors(signal: Signal) -> Signal:
    """Two dull echoes, as off a canyon wall."""
    dull = effect(signal, "lowpass 1600 reverb -w 55 70 100", 0.5)
    return mix((0, 0, signal), (0.11, -17, dull), (0.29, -24, dull))


def tunnel(signal: Signal) -> Signal:
    return effect(signal, "lowpass 2600 echo 1 0.8 190 0.5 380 0.28 reverb 80 40 100 0 20 1", 1.3)


def steam_whistle(seconds: float) -> Signal:
    """Four pipes that come up to pitch with the pressure, and sag as the valve shuts."""
    pressure = [(0, 0.93), (0.09, 0.99), (seconds - 0.16, 1.003), (seconds, 0.94)]
    pipes = []
    for hertz in (349, 415, 523, 587):
        pitch = [(t, hertz * p) for t, p in pressure]
        for harmonic, level in ((1, 0), (2, -10), (3, -9), (5, -21)):
            pipe = tone([(t, f * harmonic) for t, f in pitch])
            pipes.append((0, level, shape(pipe, wander(seconds, 0.02, 0.8, 1))))
        pipes.append((0, -3, sweep(noise(seconds), pitch, 25)))
    blown = mix((0, 0, mix(*pipes)), (0, -17, bandpass(noise(seconds), 3000, 0.8)))
    return shape(blown, [(0, 0.05), (0.05, 1), (seconds - 0.13, 0.9), (seconds, 0)])
