"""Effects for menus, cards and loot."""

import random

from dsp import Signal, effect, mix, shape, wander
from materials import burst, card, coins, latch, metal, struck, thud, whoosh, wood


def focus() -> Signal:
    return wood(820, 0.07)


def count() -> Signal:
    # Short, because it repeats many times a second.
    return metal(2640, 0.13)


def curtain() -> Signal:
    cloth = shape(whoosh(0.65, 400, 1300, 500, 0.9), wander(0.65, 0.03, 0.55, 1))
    rings = [(0.04 * i + random.uniform(0, 0.02), -17 - i, latch(2200 + 70 * i)) for i in range(10)]
    return mix((0, 0, cloth), *rings, (0.52, -9, burst(220, 0.2)))


def deal() -> Signal:
    return mix((0, -3, whoosh(0.13, 2000, 4200, 3000, 1.1)), (0.1, -3, card(3000)))


def card_play() -> Signal:
    return mix(
        (0, -12, whoosh(0.06, 1500, 2500, 2000)), (0.035, 0, card(1600)), (0.037, -8, wood(260))
    )


def card_flip() -> Signal:
    return mix(
        (0, -3, card(4200)), (0.01, -7, whoosh(0.12, 900, 2200, 3500)), (0.11, 0, card(2100))
    )


def shuffle() -> Signal:
    """A riffle that speeds up, the bridge, and two taps to square the deck."""
    riffle = [
        (0.48 * (i / 28) ** 0.8, random.uniform(-8, 0), card(random.uniform(2000, 3800)))
        for i in range(28)
    ]
    bridge = shape(whoosh(0.24, 3200, 2200, 1200, 1), wander(0.24, 0.004, 0.1, 1))
    return mix(*riffle, (0.5, -3, bridge), (0.76, -3, wood(310, 0.07)), (0.87, -5, wood(330, 0.07)))


def purse() -> Signal:
    muffled = effect(coins(11, 0.24, 2700), "lowpass 6500")
    return mix((0, -6, burst(500, 0.12)), (0.015, 0, muffled), (0.16, -9, burst(260, 0.12)))


def jewel() -> Signal:
    notes = (1760, 2217, 2637, 3520)
    glints = [(0.055 * i, -i, struck(f, 0.7, (1, 1.003, 2.76))) for i, f in enumerate(notes)]
    return effect(mix(*glints), "reverb 45 20 60", 0.2)


def strongbox() -> Signal:
    return mix(
        (0, -9, thud(75, 0.3)),
        (0, 0, metal(196, 0.7)),
        (0.13, -4, latch(950)),
        (0.2, -7, metal(520, 0.4)),
        (0.16, -11, coins(12, 0.35, 2300)),
    )


def drop() -> Signal:
    bounces = ((0, 0), (0.14, -5), (0.235, -10), (0.295, -15))
    knocks = [(t, level, wood(290, 0.1)) for t, level in bounces]
    return mix(*knocks, *((t, level - 7, coins(2, 0.02)) for t, level in bounces))


def chips() -> Signal:
    times = (0, 0.07, 0.125, 0.165, 0.195, 0.218, 0.33, 0.365)
    return mix(
        *((t, random.uniform(-6, 0), wood(random.uniform(1900, 2500), 0.045)) for t in times)
    )
