"""Stages several kinds of figure together, each at its own size: an army on a cover."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice

from generator.art.troops.assembly import Pose
from generator.art.troops.staging import Spot, Stage
from generator.bestiary.figures import GREAT_STATURE

_MOST_IN_A_ROW = 14


@dataclass(frozen=True, eq=False)
class HostMember:
    """A man's `stature` is 1. Only one that `is_many` is shown more than once."""

    pose: Pose
    stature: float
    is_many: bool

    @property
    def scale(self) -> float:
        """What brings its drawing to its stature."""
        return self.stature / max(self.pose.core.height, self.pose.core.width * 0.8)

    @property
    def looms(self) -> bool:
        return self.pose.floats or self.stature > GREAT_STATURE


def host(stage: Stage, members: Sequence[HostMember]) -> list[Spot]:
    """Everyone, from the back to the front. The first member is in the middle of the front row."""
    first, *others = members
    is_tall = stage.height > stage.width * 0.42
    looming = [member for member in others if is_tall and member.looms][:2]
    standing = [first, *(member for member in others if member not in looming)]
    tallest = max(member.pose.height * member.scale for member in standing)
    man = min(
        stage.height * (0.52 / max(tallest, 1.1) if looming else 0.96 / min(tallest, 1.45)),
        stage.width * 0.52 / max(1.1, first.pose.core.width * first.scale),
    )
    many = [member for member in standing if member.is_many]
    foot = stage.bottom - stage.height * 0.03
    front = list(_row(stage, [*standing, *many * 3], man, foot, rank=0))
    depth = foot - stage.horizon(front[0])
    # Those for whom the front row had no room are in the second, and must be seen.
    rest = [member for member in standing if all(s.pose is not member.pose for s in front)]
    behind = chain(rest, cycle(many))
    rank = 0 if rest and is_tall else 1
    second = _row(stage, behind, man * 0.72, foot - depth * 0.7, rank, is_parted=True)
    back = _looming(stage, looming, foot - depth * 0.9)
    return [*back, *reversed(list(second)), *reversed(front)]


def host_behind_one(stage: Stage, members: Sequence[HostMember]) -> list[Spot]:
    """The first member alone in front, and the rest in the mist: dark shapes must not overlap."""
    first, *others = members
    is_tall = stage.height > stage.width * 0.6
    looming = [member for member in others if is_tall and member.looms][:1]
    standing = [member for member in others if member not in looming]
    many = [member for member in (*standing, first) if member.is_many and not member.looms]
    pose, foot = first.pose, stage.bottom - stage.height * 0.03
    tall = stage.height * (0.56 if looming else 0.9)
    wide = pose.whole.bounds.width if pose.has_banner else pose.core.width
    scale = min(tall / pose.height, stage.width * 0.72 / wide)
    hero, tall = Spot(pose, complex(stage.width / 2, foot), scale), pose.height * scale
    man = tall / (pose.height * first.scale) * min(first.stature, 1.3) ** 0.5
    near = _row(stage, chain(standing, cycle(many)), man * 0.62, foot - tall * 0.1, 1, True)
    far = _row(stage, cycle(many[::-1]), man * 0.4, foot - tall * 0.24, 2)
    great = (_towering(stage, member.pose, foot - tall * 0.3) for member in looming)
    return [*great, *reversed(list(far)), *reversed(list(near)), hero]


def _towering(stage: Stage, pose: Pose, horizon: float) -> Spot:
    """Its head is in the open sky, and its feet are lost in the mist."""
    scale = min(stage.width * 1.25 / pose.core.width, stage.height * 0.95 / pose.height)
    face = Spot(pose, 0, scale, towers=True).face
    wanted = complex(
        stage.width * (0.68 if pose.is_upright else 0.52), stage.top + stage.height * 0.22
    )
    foot = wanted - face
    return Spot(
        pose,
        complex(foot.real, foot.imag if pose.floats else max(foot.imag, horizon)),
        scale,
        1,
        towers=True,
    )


def _row(
    stage: Stage,
    members: Iterable[HostMember],
    man: float,
    foot: float,
    rank: int,
    is_parted: bool = False,
) -> Iterator[Spot]:
    """From the middle outwards, on the side with more room, passing over those who do not fit."""
    taken = {1: 0.0, -1: 0.0}
    for index, member in enumerate(islice(members, _MOST_IN_A_ROW)):
        pose, side = member.pose, min(taken, key=taken.__getitem__)
        scale = min(man * member.scale, (foot - stage.top) / pose.height)
        half = (pose.core.width + pose.whole.bounds.width) * scale * 0.21
        away = taken[side] + half if index or is_parted else 0
        spot = Spot(pose, complex(stage.width / 2 + away * side, foot), scale, rank)
        # All face right, so a tail may leave the picture but a muzzle may not.
        muzzle, _ = spot.place.transformPoint((pose.core.right, 0))
        if not away or (away < stage.width * 0.44 and muzzle < stage.width * 1.02):
            taken[side] = away + half
            taken[-side] = max(taken[-side], half - away)
            yield spot


def _looming(stage: Stage, members: Sequence[HostMember], foot: float) -> Iterator[Spot]:
    """Over the heads of the rest."""
    for index, member in enumerate(members):
        pose, share = member.pose, 1 / len(members)
        tall = (foot - stage.top) * (0.6 if pose.floats else 1)
        scale = min(tall / pose.height, stage.width * (0.2 + 0.6 * share) / pose.whole.bounds.width)
        y = stage.top + pose.height * scale if pose.floats else foot
        yield Spot(pose, complex(stage.width * (0.06 + 0.88 * share * (index + 0.5)), y), scale)
