"""Who is owed credit for what an army prints."""

from generator.army.model import Army, ArmyLeader, Unit
from generator.bestiary.creatures import SOURCES
from generator.render.fonts import fonts_of
from generator.render.theme import Theme
from generator.rules.editions import DEFAULT_EDITION, Edition
from generator.rules.names import listed

RULES_SOURCES = (
    "The swarm system follows DMDave’s “Mass Combat Basics” (dmdave.com/mass-combat-basics/). "
    "The column system follows 3 Wise DMs’ revision of DM Thorin’s mass battle rules "
    "(3wisedms.com). Both are worded afresh, with rulings added where they are silent."
)
SRD_NOTICE = (
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by "
    "Wizards of the Coast LLC and available at "
    "https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under "
    "the Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode. The material was modified."
)
_SRD_2024_NOTICE = (
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by "
    "Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is "
    "licensed under the Creative Commons Attribution 4.0 International License, available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode. The material was modified."
)
# For each edition: how a creature's source names any release of its SRD, and the notice.
_SRDS: dict[Edition, tuple[str, str]] = {
    2014: ("SRD 5.1", SRD_NOTICE),
    2024: ("SRD 5.2", _SRD_2024_NOTICE),
}


def credit_lines(
    army: Army, theme: Theme, more_artists: tuple[str, ...] = ()
) -> list[tuple[str, str]]:
    """Pairs of a heading and its text."""
    credits = [credit for each in _fighters(army) for credit in each.credits]
    borrowed = dict.fromkeys(
        f"{credit.creature} ({', '.join(filter(None, (credit.source, credit.license)))})"
        for credit in credits
        if credit.source not in (None, *SOURCES.values())
    )
    artists = [look.art.artist for look in army.looks if look.art]
    lines = {
        "Rules": RULES_SOURCES,
        "SRD": _srd_notices(army),
        "Creatures": borrowed and f"{listed(list(borrowed))}.",
        "Art": listed([name for name in dict.fromkeys((*more_artists, *artists)) if name]),
        "Fonts and emblems": f"{_fonts(theme)}Emblems from "
        "RPG Awesome, after the icons of game-icons.net (CC BY 3.0). Made with Muster.",
    }
    return [(heading, text) for heading, text in lines.items() if text]


def _fighters(army: Army) -> list[Unit | ArmyLeader]:
    return [*army.units, *army.leaders]


def _srd_notices(army: Army) -> str:
    """An edition is in use for its weapons, spells and tables, even with none of its creatures."""
    editions = {each.edition for each in _fighters(army)} or {DEFAULT_EDITION}
    sources = " ".join(credit.source or "" for each in _fighters(army) for credit in each.credits)
    return " ".join(
        notice
        for edition, (name, notice) in _SRDS.items()
        if edition in editions or name in sources
    )


def _fonts(theme: Theme) -> str:
    sentences = ""
    for built_in, ending in ((False, ". "), (True, ", under the SIL Open Font License. ")):
        names = [
            f"{font.family} by {font.designer}" if font.designer else font.family
            for font in fonts_of(theme)
            if font.built_in == built_in
        ]
        sentences += listed(names) + ending if names else ""
    return sentences
