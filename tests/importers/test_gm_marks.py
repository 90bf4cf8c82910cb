"""Any GM's marker, wherever it stands and however it is dressed, hides all that it is about."""

from itertools import product

import pytest

from tests.importers.blocks import BITE, block, entries, notes_of, one, record

MARKERS = [
    "secret", "DM only", "GM", "hidden", "hidden from players", "players don't know", "spoiler",
    "geheim", "versteckt", "nur für SL", "Spieler wissen es nicht",
    "caché", "réservé au MJ", "les joueurs ne le savent pas",
    "secreto", "oculto", "solo DM", "los jugadores no lo saben",
]  # fmt: skip
SIGNS = [" ({})", " [{}]", " - {}", " — {}", ": {}"]
SECRET = "Whoever kills the heir takes 3 turns"
PLACES = [
    "**Curse{mark}.** {text}.", "**Curse**{mark}: {text}.", "*Curse{mark}.* {text}.",
    "Curse{mark}. {text}.", "- **Curse{mark}.** {text}.", "- Curse{mark}: {text}",
    "### Curse{mark}\n{text}.", "| Curse{mark} | {text} |", "**Curse{mark}.** So:\n- {text}",
]  # fmt: skip
BRACKETED = [
    "**Curse.**{mark} {text}.", "**Curse.** {text}{mark}.", "**Curse.** {text}. It is so.{mark}",
    "Curse: {text}{mark}", "**Curse.** {text}\nand more{mark}.",
]  # fmt: skip


def with_trait(line):
    return one(block(f"### Traits\n**Slimy.** It slips.\n\n{line}\n### Actions\n**Bite.** {BITE}"))


@pytest.mark.parametrize(
    "marker", [m if "hidden" in m else pytest.param(m, marks=pytest.mark.slow) for m in MARKERS]
)
def test_a_marker_hides_the_whole_feature(marker):
    bare = with_trait("").data
    for place, sign in [*product(PLACES, SIGNS), *product(BRACKETED, SIGNS[:2])]:
        line = place.format(mark=sign.format(marker), text=SECRET)
        creature = with_trait(line)
        assert creature.data == bare, line
        assert "left out" in notes_of(creature), line
    for sign in SIGNS:
        traits = entries((f"Curse{sign.format(marker)}", SECRET))
        assert one(record(special_abilities=traits)).data == one(record()).data, sign


@pytest.mark.parametrize(
    "name",
    [
        "**Hidden: Curse.** ", "🔒 **Curse.** ", "**Curse (1/day, secret).** ",
        "**Curse {secret}.** ",
        "**Curse (secret until session 9).** ", "**Curse** (hidden)\n", "**[DM] Curse.** ",
    ],
)  # fmt: skip
def test_other_markers_hide_their_feature_and_no_more(name):
    brave = "**Brave.** It is bold."
    assert with_trait(f"{name}{SECRET}.\n\n{brave}").data == with_trait(brave).data


@pytest.mark.parametrize(
    "secret",
    [
        "(he is secretly a wererat)", "He is really a wererat.", "(in disguise as a wererat)",
        "Unbeknownst to all, a wererat bit him.", "Er ist insgeheim ein wererat.",
        "He is a wererat (hidden).",
    ],
)  # fmt: skip
def test_a_secret_beside_a_rule_goes_alone(secret):
    assert with_trait(f"**Parry.** +3 AC. {secret}").data["traits"]["Parry"] == "+3 AC."


@pytest.mark.parametrize(
    "rule",
    ["It secretly chooses a target.", "While it is unseen by all its foes (hidden) it heals."],
)
def test_a_rule_in_like_words_stays(rule):
    assert with_trait(f"**Sly.** {rule}").data["traits"]["Sly"] == rule
