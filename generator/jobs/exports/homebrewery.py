"""An army's stat blocks, as Markdown for the Homebrewery."""

from dataclasses import replace

from generator.jobs.exports.share import Made, Share
from generator.messages import say_count
from generator.output.job import OutputFile
from generator.press.names import slug
from generator.render.cards.design import Design
from generator.render.cards.extras import rules_card
from generator.render.homebrewery import brew
from generator.render.matter.credits import Besides, credit_lines
from generator.wording.cards.parts import Paragraph
from generator.wording.locale import locale_for
from generator.wording.phrases import Line
from generator.wording.prose import stat_block


def make(share: Share) -> Made:
    theme, locale = share.theme, locale_for(share.settings)
    army = replace(share.army, cards=()).only({copy.design.known_as for copy in share.deck.copies})
    blocks = [stat_block(each, locale) for each in army.combatants]
    systems = army.systems or share.army.systems
    notes = [
        *(
            _as_note(rules_card(system, theme, locale))
            for system in systems
            if share.order.rules_card
        ),
        (locale.phrase("Credits"), credit_lines(army, theme, Besides(systems=systems))),
    ]
    name = f"{slug(share.title, 'muster')}-homebrewery.md"
    return Made(
        [OutputFile(name, brew(share.title, blocks, notes, locale).encode())] if blocks else [],
        lambda _: say_count(
            "Wrote {count:,} stat block to {path}",
            "Wrote {count:,} stat blocks to {path}",
            count=len(blocks),
            path=share.folder / name,
        ),
    )


def _as_note(card: Design) -> tuple[str, list[Line]]:
    return card.subtitle, [(p.label, p.text) for p in card.items if isinstance(p, Paragraph)]
