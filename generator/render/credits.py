"""Who is owed credit for what an army prints."""

from generator.army.model import Army
from generator.render.fonts import fonts_of
from generator.render.theme import Theme
from generator.rules.names import listed

SRD_SOURCE = "SRD 5.1"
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


def credit_lines(
    army: Army, theme: Theme, more_artists: tuple[str, ...] = ()
) -> list[tuple[str, str]]:
    """Pairs of a heading and its text."""
    credits = [credit for unit in army.units for credit in unit.credits]
    borrowed = dict.fromkeys(
        f"{credit.creature} ({', '.join(filter(None, (credit.source, credit.license)))})"
        for credit in credits
        if credit.source not in (None, SRD_SOURCE)
    )
    uses_2024 = any("SRD 5.2" in (credit.source or "") for credit in credits)
    artists = [look.art.artist for look in army.looks if look.art]
    lines = {
        "Rules": RULES_SOURCES,
        "SRD": f"{SRD_NOTICE} {_SRD_2024_NOTICE}" if uses_2024 else SRD_NOTICE,
        "Creatures": borrowed and f"{listed(list(borrowed))}.",
        "Art": listed([name for name in dict.fromkeys((*more_artists, *artists)) if name]),
        "Fonts and emblems": f"{_fonts(theme)}Emblems from "
        "RPG Awesome, after the icons of game-icons.net (CC BY 3.0). Made with Muster.",
    }
    return [(heading, text) for heading, text in lines.items() if text]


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
