"""Where each figure of a scene stands, and how large."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, cycle
from random import Random

from fontTools.misc.transform import Transform

from generator.art.drawing import placed
from generator.art.figures import Pose
from generator.bestiary.figures import Company

# Scenes are laid out in tenths of a point.
GRID = 10

# In less height than this, the subject is brought closer and its legs run out of the picture.
_FULL_LENGTH = 128 * GRID
_MOST_IN_A_RANK = 12


@dataclass(frozen=True)
class Spot:
    """`rank` is 0 for those in full colour, 1 for those in the mist and 2 for mere shapes."""

    pose: Pose
    foot: complex
    scale: float
    rank: int = 0

    @property
    def place(self) -> Transform:
        middle = _middle(self.pose)
        return placed(self.foot, self.scale).translate(-middle, -self.pose.floor)


@dataclass(frozen=True)
class Stage:
    """The subject is kept between `top` and `bottom`."""

    width: float
    top: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def subject(self, pose: Pose, company: Company) -> Spot:
        tall = _height(pose)
        is_narrow = self.width < self.height * 1.3
        across = (0.8 if company in ("alone", "leader") else 0.68) + 0.15 * is_narrow
        wide = (pose.core.width + pose.whole.bounds.width) / 2
        scale = min(self.width * across / wide, self.height * 0.97 / (tall * self._shown(pose)))
        scale *= 0.72 if company == "swarm" else 1
        spare = self.height - tall * scale
        down = 0.03 * self.height if spare < 0 else spare * (0.5 if pose.floats else 0.8)
        return Spot(pose, complex(self.width / 2, self.top + down + tall * scale), scale)

    def horizon(self, subject: Spot) -> float:
        if subject.pose.floats:
            return self.bottom - self.height * 0.1
        return min(
            subject.foot.imag - _height(subject.pose) * subject.scale * 0.26,
            self.bottom - self.height * 0.14,
        )

    def ranks(self, poses: Sequence[Pose], company: Company, seed: str) -> list[Spot]:
        """Everyone, from the back to the front."""
        first, chance = self.subject(poses[0], company), Random(seed)
        if len(poses) > 1:
            return self._host(poses, chance)
        if company in ("alone", "leader"):
            return [first]
        if company == "swarm":
            return [*self._swarm(first, chance), first]
        # Long creatures stand farther back, or there would be no room to see them.
        box = first.pose.core
        size = 0.74 if box.height > box.width and not first.pose.floats else 0.56
        far = self._rank(first, poses, size * 0.62, 2, size * 0.6, chance)
        near = self._rank(first, poses, size, 1, size * 0.9, chance)
        return [*reversed(list(far)), *reversed(list(near)), first]

    def _host(self, poses: Sequence[Pose], chance: Random) -> list[Spot]:
        """Several kinds together. Where it is narrow, the first gives up room to the others."""
        first = self.subject(poses[0], "ranks")
        widest = self.width * 0.62 / first.pose.whole.bounds.width
        first = replace(first, scale=min(first.scale, widest))
        far = self._rank(first, [*poses[3:], *poses[:3]], 0.5, 2, 0.35, chance)
        near = self._rank(first, [*poses[1:], poses[0]], 0.78, 0, 0.8, chance)
        return [*reversed(list(far)), *reversed(list(near)), first]

    def _shown(self, pose: Pose) -> float:
        """The share of its height that must be in view."""
        if pose.floats:
            return 0.9
        least = 0.62 if pose.core.height > pose.core.width * 0.85 else 0.86
        to_the_chin = 1 - (pose.floor - pose.head.imag) / _height(pose) + 0.3
        return min(1, max(least, to_the_chin, self.height / _FULL_LENGTH))

    def _rank(
        self, first: Spot, poses: Sequence[Pose], size: float, rank: int, gap: float, chance: Random
    ) -> Iterator[Spot]:
        """From the middle outwards, on either side by turns."""
        tall = _height(first.pose) * first.scale
        wide = max(first.pose.core.width * first.scale, tall * 0.7)
        eye_level = first.foot.imag - tall * 0.42
        start = min(wide * (0.76 if rank < 2 else 0.5), self.width * (0.36 if rank < 2 else 0.22))
        for index, pose in zip(count(), cycle(poses)):
            away = start + index // 2 * wide * gap * 0.9
            if away > self.width / 2 + wide * size * 0.1 or index >= _MOST_IN_A_RANK:
                return
            alike = min(self.subject(pose, "ranks").scale, first.scale)
            scale = alike * size * chance.uniform(0.95, 1.04)
            # The short must not sink out of a picture that cuts off legs.
            lowest = self.bottom - self.height * 0.25 + (pose.floor - pose.head.imag) * scale
            y = eye_level + tall * 0.42 * size
            y = min(y, max(lowest, self.bottom))
            if pose.floats:
                y = self.top + _height(pose) * scale * 0.9
                y += (self.bottom - y) * chance.random()
            yield Spot(pose, complex(first.foot.real + away * (-1) ** (index + 1), y), scale, rank)

    def _swarm(self, first: Spot, chance: Random) -> Iterator[Spot]:
        pose = first.pose
        highest = self.top + self.height * (0.2 if pose.floats else 0.72)
        for rank, size, many in ((2, 0.3, 12), (1, 0.42, 6), (0, 0.55, 2)):
            for index in range(many):
                across = (index + chance.uniform(0.3, 0.7)) / many if rank else 0.18 + index * 0.64
                down = chance.random() if pose.floats else (2 - rank + chance.random()) / 3
                foot = complex(self.width * across, highest + (self.bottom - highest) * down)
                yield Spot(pose, foot, first.scale * size, rank)


def _height(pose: Pose) -> float:
    """The tip of a weapon or banner may run into the margin."""
    return pose.floor - (pose.core.top + pose.whole.bounds.top * 2) / 3


def _middle(pose: Pose) -> float:
    return (pose.core.middle + pose.whole.bounds.middle) / 2
