"""Every file, by the group that sets its loudness."""

from dataclasses import dataclass
from pathlib import Path

import loudness
from sox import Samples

ASSETS = Path(__file__).resolve().parents[2] / "assets" / "audio"


@dataclass(frozen=True)
class Group:
    title: str
    folder: str
    lufs: float
    members: str

    @property
    def names(self) -> list[str]:
        return self.members.split()

    @property
    def loops(self) -> bool:
        return self.folder != "effects"

    @property
    def channels(self) -> int:
        return 2 if self.loops else 1

    def path(self, name: str) -> Path:
        return ASSETS / self.folder / f"{name}.ogg"

    def loudness(self, samples: Samples) -> float:
        meter = loudness.integrated if self.loops else loudness.loudest_moment
        return meter(samples, self.channels)


# The levels are a finished mix: the game can play every file at the same gain.
GROUPS = (
    Group("music", "music", -20, "title planning resolution finale"),
    Group("rails", "loops", -27, "rails rails-tunnel"),
    Group("wind", "loops", -33, "wind"),
    Group("ticks", "effects", -28, "focus count"),
    Group(
        "interface",
        "effects",
        -23,
        "confirm back refuse join your-turn curtain deal card-play card-flip shuffle chips",
    ),
    Group(
        "action",
        "effects",
        -20,
        """steps leap land ladder spurs cock dry-fire hit whiff tumble gallop
        purse jewel strongbox drop""",
    ),
    Group(
        "stings",
        "effects",
        -17,
        """miss alarm whistle whistle-tunnel bell gunslinger fanfare
        angry-marshal swivel-arm braking take-it-all passengers-rebellion
        marshals-revenge pickpocketing hostage-taking
        power-ghost power-doc power-tuco power-django power-cheyenne power-belle
        toll bugle grit recruit repelled""",
    ),
    Group("impacts", "effects", -14, "shot marshal-shot punch volley blast gatling"),
)
