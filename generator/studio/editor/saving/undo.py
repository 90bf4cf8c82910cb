"""Takes back one of a tab's steps, or makes it again, and keeps what others have done since."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.army.edits.document import Document
from generator.army.edits.merging import Collision, merged_data, merged_text
from generator.messages import Message, say
from generator.schema.problems import MusterError
from generator.studio.editor.folder import refusal
from generator.studio.editor.studio import Studio


def turn_back(studio: Studio, tab: str, is_redo: bool) -> Message:
    studio.catch_up()
    if (step := studio.history.next(tab, is_redo)) is None:
        raise refusal(say("There is no such step."))
    left, wanted = (step.before, step.after) if is_redo else (step.after, step.before)
    now = {file: studio.folder.read(file) for file in wanted}
    broken = studio.outline().broken
    if reason := next((broken[f] for f in now if f in broken and now[f] != left[f]), None):
        raise refusal(reason)
    try:
        result = {file: _merged(studio, file, left[file], now[file], wanted[file]) for file in now}
    except Collision:
        if is_redo:
            # It holds the only copy of what was undone.
            told = say("That was changed somewhere else since, so {step} cannot be redone for now.")
            raise refusal(told.filled(step=step.label)) from None
        # Kept, it would stand for good in the way of the steps before it.
        studio.history.forget(step)
        raise refusal(
            say(
                "That was changed somewhere else since, so {step} was passed over, and nothing "
                "has changed.",
                step=step.label,
            )
        ) from None
    if step.was_sound:
        studio.check(result)
    studio.write(now, result)
    # What comes back gets its old id now, before another change can hide which it was.
    studio.outline()
    studio.history.turn(replace(step, before=result, after=now), is_undone=not is_redo)
    return (say("Redid {step}.") if is_redo else say("Undid {step}.")).filled(step=step.label)


def _merged(
    studio: Studio, file: Path, base: bytes | None, now: bytes | None, wanted: bytes | None
) -> bytes | None:
    if now in (base, wanted):
        return wanted
    is_army = file in studio.outline().documents
    if base is None or now is None or (wanted is None and not is_army):
        raise Collision
    try:
        texts = [version.decode() for version in (base, now, wanted or b"")]
        return (_merged_army(file, *texts) if is_army else merged_text(*texts)).encode()
    except (UnicodeDecodeError, MusterError):
        raise Collision from None


def _merged_army(file: Path, *texts: str) -> str:
    """The data say what is right. The lines bring back comments too, if they agree with that."""
    base, now, wanted = (Document(file, text) for text in texts)
    data = merged_data(base.data, now.data, wanted.data)
    for one, other in ((now, wanted), (wanted, now)):
        with suppress(Collision, MusterError):
            text = merged_text(base.text, one.text, other.text, is_order_free=True)
            if Document(file, text).data == data:
                return text
    return now.holding(data).text
