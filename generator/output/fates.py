"""What there is to say of the files that a job met in its folder."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from pathlib import Path, PurePosixPath

from generator.messages import all_of, say, say_count
from generator.schema.grouping import some_of
from generator.schema.problems import Place, Problem

_NAMES_IN_A_REMARK = 3


class Fate(Enum):
    UNKNOWN = say_count(
        "Muster has no record of making {names}, so it was moved to {places}.",
        "Muster has no record of making {names}, so they were moved to {places}.",
    )
    EDITED = say_count(
        "{names} was changed after Muster made it, so it was moved to {places}.",
        "{names} were changed after Muster made them, so they were moved to {places}.",
    )
    OF_ANOTHER_JOB = say_count(
        "{names} came from another army, book or export, so it was moved to {places}. "
        "To keep both at hand, give each its own folder with -o.",
        "{names} came from another army, book or export, so they were moved to {places}. "
        "To keep both at hand, give each its own folder with -o.",
    )
    SUCCEEDED = say_count(
        "The earlier army's {names} was moved to {places}.",
        "The earlier army's {names} were moved to {places}.",
    )
    UNPRINTED = say(
        "The earlier {names} has cards that are still current. "
        "In case you have yet to print them, it was moved to {places}."
    )
    REMOVED = say_count(
        "{names} was out of date, and was removed.", "{names} were out of date, and were removed."
    )
    OUT_OF_DATE = say_count(
        "{names} is out of date: the army has changed since. "
        "To make it anew, leave out --make and --only.",
        "{names} are out of date: the army has changed since. "
        "To make them anew, leave out --make and --only.",
    )
    STALE = say_count(
        "{names} was made from an earlier state of this army. "
        "To renew it, run {places}, with any options that you gave before.",
        "{names} were made from an earlier state of this army. "
        "To renew them, run {places}, with any options that you gave before.",
    )
    SPOILER = say_count(
        "{names} was made before something became secret, and may show it. "
        "Make it again before you share it.",
        "{names} were made before something became secret, and may show it. "
        "Make them again before you share them.",
    )
    SPOILER_ASIDE = say_count(
        "{names} may show something that has since become secret. Keep it from the players.",
        "{names} may show something that has since become secret. Keep them from the players.",
    )
    SPOILER_FROM_ELSEWHERE = say_count(
        "{names} came from another army, or from this one before it moved, and may show what is "
        "now secret. Make it again, or take it out, before you share this folder.",
        "{names} came from another army, or from this one before it moved, and may show what is "
        "now secret. Make them again, or take them out, before you share this folder.",
    )
    WHOLE_DECK_ASIDE = say_count(
        "{names} was made for a card printer and may show a secret, so it was moved to {places}.",
        "{names} were made for a card printer and may show secrets, "
        "so they were moved to {places}.",
    )
    WHOLE_DECK = say_count(
        "{names} is for a card printer, and may show secret cards. "
        "Take it out before you share this folder, or give each export its own with -o.",
        "{names} are for a card printer, and may show secret cards. "
        "Take them out before you share this folder, or give each export its own with -o.",
    )
    FROM_ELSEWHERE = say_count(
        "{names} came from another army, or from this one before it moved, and does not match it. "
        "Make it again, or give each army its own folder with -o.",
        "{names} came from another army, or from this one before it moved, and do not match it. "
        "Make them again, or give each army its own folder with -o.",
    )
    LOOKALIKE = say_count(
        "{names} is not from this job, and may not match the new files. "
        "Take it out before you print or upload, or choose another folder with -o.",
        "{names} are not from this job, and may not match the new files. "
        "Take them out before you print or upload, or choose another folder with -o.",
    )


_TO_SEE_TO = (
    Fate.OUT_OF_DATE,
    Fate.STALE,
    Fate.SPOILER,
    Fate.SPOILER_ASIDE,
    Fate.SPOILER_FROM_ELSEWHERE,
    Fate.WHOLE_DECK,
    Fate.FROM_ELSEWHERE,
    Fate.LOOKALIKE,
)


class Fates:
    def __init__(self) -> None:
        self._places: dict[Fate, dict[str, str]] = defaultdict(dict)

    def add(self, fate: Fate, name: str, place: str = "") -> None:
        """`place` is where it was moved to or, for a stale file, the command that renews it."""
        self._places[fate][name] = place

    def remarks(self, folder: Path) -> Iterator[Problem]:
        """One for each fate. A file that still needs the user's attention is a warning."""
        for fate, met in self._places.items():
            names, places = list(met), list(met.values())
            if fate is Fate.STALE:
                # One job's many images must not crowd out another's only file.
                names = [*sorted({met[name]: name for name in reversed(met)}.values()), *names]
            elif len(places) > _NAMES_IN_A_REMARK:
                places = [f"{PurePosixPath(place).parent}/" for place in places]
            what = fate.value.filled(
                names=all_of(some_of(names, _NAMES_IN_A_REMARK)),
                count=len(met),
                places=all_of(dict.fromkeys(places)),
            )
            yield Problem(what, Place(folder), "warning" if fate in _TO_SEE_TO else "note")
