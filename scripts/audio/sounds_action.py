"""Effects for running, fighting and shooting."""

import random

from dsp import Signal, decay, effect, mix, noise, saturate, shape, sweep, tone, wander
from materials import (
    bell,
    body_fall,
    boot,
    burst,
    coins,
    creak,
    gun,
    latch,
    metal,
    outdoors,
    thud,
    whoosh,
    wood,
)


def steps() -> Signal:
    return mix(*((0.125 * i, -3 * (i % 2), boot(165 + 30 * (i % 2))) for i in range(5)))


def leap() -> Signal:
    return mix((0, -2, boot(210)), (0.03, 0, whoosh(0.42, 350, 1200, 2600, 4)))


def land() -> Signal:
    return mix(
        (0, 0, boot(120)),
        (0, -3, body_fall()),
        (0.055, -2, boot(150)),
        (0.06, -20, coins(2, 0.05, 4300)),
    )


def ladder() -> Signal:
    rungs = [(0.14 * i, -2 * (i % 2), metal(410 + 45 * i, 0.22)) for i in range(4)]
    return mix(*rungs, *((0.14 * i, -3, wood(240, 0.08)) for i in range(4)))


def spurs() -> Signal:
    heels = [(0.34 * i, 0, boot(115)) for i in range(3)]
    return mix(*heels, *((0.34 * i + 0.03, -5, coins(5, 0.11, 4300)) for i in range(3)))


def cock() -> Signal:
    return mix(
        (0, -6, latch(2500)),
        (0.045, -10, latch(2900)),
        (0.14, 0, latch(1500)),
        (0.14, -8, wood(480, 0.06)),
    )


def dry_fire() -> Signal:
    return mix((0, 0, latch(1900)), (0, -5, wood(700, 0.05)), (0.004, -15, metal(3300, 0.25)))


def shot() -> Signal:
    return outdoors(gun())


def marshal_shot() -> Signal:
    """A heavier gun and a ricochet, so that nobody takes it for a bandit's."""
    pitch = [(0, 3600.0), (0.15, 2300.0), (0.7, 1100.0)]
    whine = mix((0, 0, sweep(noise(0.7), pitch, 30)), (0, -4, tone(pitch)))
    whine = shape(whine, [(0, 0), (0.03, 1), (0.25, 0.4), (0.7, 0)])
    return outdoors(mix((0, 0, gun(1.55)), (0.13, -12, whine)))


def hit() -> Signal:
    zip_ = decay(tone([(0, 2600), (0.05, 900), (0.14, 500)]))
    return mix((0, -5, zip_), (0.025, 0, burst(900, 0.16)), (0.025, -9, thud(130, 0.18)))


def punch() -> Signal:
    smack = mix(
        (0, -8, thud(110, 0.24)), (0, 0, burst(1500, 0.14, 0.6)), (0.012, 0, burst(480, 0.28))
    )
    return saturate(smack, 3)


def whiff() -> Signal:
    return whoosh(0.3, 500, 2100, 350, 3.5)


def tumble() -> Signal:
    rolls = [
        (t, -3 - 12 * t, wood(random.uniform(130, 260), 0.17)) for t in (0.13, 0.22, 0.3, 0.41)
    ]
    return mix(
        (0, 0, body_fall()),
        *rolls,
        (0.5, -3, body_fall()),
        (0.45, -14, whoosh(0.35, 1400, 900, 500, 1)),
    )


def volley() -> Signal:
    times = (0, 0.07, 0.17, 0.22, 0.36, 0.52)
    return outdoors(
        mix(*((t, random.uniform(-5, 0), gun(random.uniform(0.75, 1.3))) for t in times))
    )


def gatling() -> Signal:
    rounds = [(0.088 * i, random.uniform(-3, 0), gun(0.55)) for i in range(12)]
    return outdoors(mix(*rounds, *((0.088 * i + 0.05, -12, latch(1100)) for i in range(14))))


def blast() -> Signal:
    roar = decay(sweep(noise(2.4), [(0, 1400), (0.25, 300), (2.4, 70)], 0.7))
    roar = shape(roar, wander(2.4, 0.04, 0.5, 1))
    core = saturate(mix((0, 0, roar), (0, -11, thud(48, 1.1)), (0, -5, burst(2500, 0.15))), 5)
    times = [random.uniform(0.4, 1.6) for _ in range(22)]
    debris = [(t, -14 - 10 * t, wood(random.uniform(300, 1400), 0.07)) for t in times]
    return outdoors(mix((0, 0, core), *debris))


def toll() -> Signal:
    return effect(bell(220, 3.0), "reverb 55 50 100")


def gallop() -> Signal:
    hoofs = [
        (
            0.36 * stride + t,
            level - 2 * abs(stride - 1),
            wood(hertz * random.uniform(0.95, 1.05), 0.08),
        )
        for stride in range(4)
        for t, level, hertz in ((0, -4, 520), (0.085, -6, 440), (0.175, 0, 360))
    ]
    return mix(*hoofs, *((t, level - 11, thud(80, 0.1)) for t, level, _ in hoofs))


def swivel_arm() -> Signal:
    """The post creaks round, the arm sweeps the roofs, and it connects."""
    return mix(
        (0, -3, creak([(0, 45), (0.3, 110), (0.5, 70)], 620)),
        (0.35, -1, whoosh(0.6, 200, 1000, 250, 3)),
        (0.72, 0, metal(280, 0.9)),
        (0.72, -3, body_fall()),
        (1.0, -6, body_fall()),
    )
