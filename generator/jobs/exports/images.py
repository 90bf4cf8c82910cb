"""An image of each face of each card, for a card printer or to look at."""

from dataclasses import replace

from generator.jobs.exports.faults import is_blurred
from generator.jobs.exports.share import Made, Share
from generator.messages import say_count
from generator.output.job import OutputFile, Part, digest
from generator.press.vendors import face_files
from generator.render.cards.deck import CardCopy
from generator.zine.finishing.preflight import missing_letters


def make(share: Share) -> Made:
    deck, runner = share.deck, share.runner
    [faces] = runner.run(deck.tasks)
    cards = deck.cards(faces)
    every = {copy.name: _part(copy) for copy in share.full_deck.copies}
    parts = {copy.name: _part(copy) for copy in deck.copies}
    # The credits of a few cards do not replace those of the others, which stay in the folder.
    for name in (name for name, part in parts.items() if part != every.get(name)):
        parts[name] = replace(parts[name], name=f"{name} of a few")
    images = face_files(cards, share.settings.card, share.order.target)
    prints_wrong = is_blurred(deck, faces) or missing_letters(runner.warnings)
    return Made(
        (OutputFile(name, image, parts[card.copy]) for card, name, image in images),
        lambda files: say_count(
            "Wrote {count:,} card to {folder}, in {files} files",
            "Wrote {count:,} cards to {folder}, in {files} files",
            count=len(cards),
            folder=share.folder,
            files=files,
        ),
        deck.warnings(faces),
        [part for name, part in every.items() if part != parts.get(name)],
        is_faulty=share.half == "whole" and bool(prints_wrong),
    )


def _part(copy: CardCopy) -> Part:
    return Part(copy.name, digest((copy.design, copy.stamps)))
