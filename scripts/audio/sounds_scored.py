"""Effects that set a phrase from scores/stings.score against a noise."""

from dsp import Signal, effect, mix
from materials import body_fall, coins, gun, latch, metal, outdoors, whoosh, wood
from sounds_action import cock
from sounds_table import card_flip, purse, strongbox


def confirm(phrase: Signal) -> Signal:
    return mix((0, -8, wood(600, 0.05)), (0, 0, phrase))


def gunslinger(phrase: Signal) -> Signal:
    spin = [(0.035 * i + 0.002 * i * i, -12, latch(2300)) for i in range(8)]
    return mix(*spin, (0.1, 0, phrase), (0.74, -5, outdoors(gun())))


def take_it_all(phrase: Signal) -> Signal:
    return mix((0, 0, strongbox()), (0.2, 0, phrase), (0.75, -9, coins(18, 0.6)))


def passengers_rebellion(phrase: Signal) -> Signal:
    pistols = [(t, -5, gun(0.5)) for t in (0.55, 0.68, 0.76, 0.95, 1.07)]
    return mix((0, 0, phrase), *pistols, (0.85, -9, metal(760, 0.5)))


def marshals_revenge(phrase: Signal) -> Signal:
    return mix((0, -4, cock()), (0.2, 0, phrase), (1.2, -12, coins(7, 0.5)))


def pickpocketing(phrase: Signal) -> Signal:
    return mix((0, 0, phrase), (0.9, -7, purse()))


def hostage_taking(phrase: Signal) -> Signal:
    return mix((0, 0, phrase), (1.35, -4, cock()))


def power_ghost(phrase: Signal) -> Signal:
    return effect(
        mix((0, -7, whoosh(1.0, 2500, 900, 400, 6)), (0, 0, phrase)), "reverb 70 30 100", 0.4
    )


def power_doc(phrase: Signal) -> Signal:
    return mix((0, -8, card_flip()), (0.03, 0, phrase))


def power_django(phrase: Signal) -> Signal:
    return mix((0, 0, phrase), (0.3, -5, body_fall()))


def power_cheyenne(phrase: Signal) -> Signal:
    return mix(
        (0, -6, whoosh(0.18, 1200, 3500, 1500)), (0.04, 0, phrase), (0.45, -6, coins(5, 0.15))
    )


def repelled(phrase: Signal) -> Signal:
    return mix((0, -2, metal(640, 0.5)), (0.08, 0, phrase))
