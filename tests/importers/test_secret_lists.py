"""Secrets under a bold line, in an item of a list, or marked in HTML."""

import pytest

from tests.importers.blocks import BITE, block, notes_of, one, read, with_action

HOUND = "# Hound\nmed beast\nAC 12, HP 15, spd 40\nStr 13 Dex 14 Con 12 Int 3 Wis 12 Cha 6\n\n"
HOUND += "- Bite: +4, 1d6+2 piercing, reach 5\n"
CLAW = "- Claw: +4, 1d4+2 slashing, reach 5\n"


def hides(typed, shown):
    creature = one(typed)
    assert creature.data == one(shown).data
    assert "is left out" in notes_of(creature)
    assert "heir" not in notes_of(creature).lower()


@pytest.mark.parametrize(
    "title",
    ["**Secrets**", "**GM only**", "__DM Notes__", "*Secrets*", "<b>Secrets</b>", "**Geheimnisse**",
     "**Secrets:**", "**Secrets**:", "Secrets:", "Secrets", "**🔒 Secrets & Hooks**",
     "**Secrets** #dm", "**Past** #secret", "**Secrets** (do not show)", "**Secrets**\n---"],
)  # fmt: skip
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("after", ["", f"\n**Actions**\n{CLAW}", f"\nActions\n{CLAW}"])
def test_a_line_that_stands_for_a_heading(title, gap, after):
    secrets = f"\n{title}{gap}- True Form. It is the heir.{gap}- Old. The heir limps.\n"
    hides(HOUND + secrets + after, HOUND + after)


@pytest.mark.parametrize(
    "text",
    [
        "It is the heir.\n\n**Curse.** The heir takes 1d6 damage.",
        "**True Form**\nIt is the heir.\n\n**Curse**\nThe heir takes 1d6 damage.",
    ],
)
def test_a_bold_line_hides_paragraphs(text):
    hides(f"{HOUND}\n**Secrets**\n{text}", HOUND)


@pytest.mark.parametrize("name", ["Mudling", "**Mudling**", "## Mudling", "Thing in the mud"])
def test_a_bold_line_spares_the_next_monster(name):
    hound, other = read(f"{HOUND}\n**Secrets**\n- Old. The heir.\n\n{block(name=name)}").creatures
    assert (hound.data, other.data) == (one(HOUND).data, one(block(name=name)).data)


@pytest.mark.parametrize(
    "item",
    [
        "\t- Secret: it is cursed.\n\t  Victims turn into the heir.",
        "- Secret: it is cursed.\nVictims turn into the heir.",
        "- Secret: it is cursed.\n\n  Victims take 2d6 damage from the heir.",
        "- **Secret.** It is cursed.\n\t- Curse. The heir.\n\t\t- Cure. The heir.",
        "1. GM only: it is cursed.\n   - Curse. The heir.",
        "- Secret: it is cursed.\nVictims become the heir in 3 days.",
        "- Secret: it is cursed.\n - Curse. The heir.",
        "- DM notes:\n\t- Curse. The heir.",
        "- **Secrets**\n\t- Curse. The heir.",
        "- **True Form (GM only).** It is cursed.\n\t- Curse. The heir.",
        "- It is cursed. #secret\n\t- Curse. The heir.",
        "- ||It is cursed.||\n\t- Curse. The heir.",
    ],
)
@pytest.mark.parametrize("margin", ["", "> "])
def test_a_remark_takes_its_whole_item(item, margin):
    typed, shown = f"\n{HOUND}{item}\n{CLAW}", f"\n{HOUND}{CLAW}"
    hides(typed.replace("\n", f"\n{margin}"), shown)


def test_a_remark_takes_the_wrapped_rest_of_an_item():
    hides(f"{HOUND}- Old. Limps. Secret: it is cursed.\n  It is the heir.", f"{HOUND}- Old. Limps.")


@pytest.mark.parametrize(
    "hidden",
    [
        *(f'<span class="{c}">The heir.</span>' for c in ("spoiler", "secret", "gm", "red dm")),
        "<span class=spoiler>The <span>old</span> heir.</span>",
        "<div class='gm-only'>\n\n**Curse.** The heir.\n\n</div>",
        '<span class="secret">The heir.',
    ],
)
def test_html_that_is_marked_secret(hidden):
    hides(f"{HOUND}- Old. Limps. {hidden}\n\n{CLAW}", f"{HOUND}- Old. Limps.\n\n{CLAW}")
    assert with_action(f"{BITE} {hidden}").data == with_action(BITE).data
    page = "<html>" + block("<b>Old.</b> Limps. @").replace("\n", "<br>")
    hides(page.replace("@", hidden), page.replace("@", ""))


def test_other_classes_and_a_wholly_secret_monster_are_read():
    assert "Limps" in str(one(f'{HOUND}- Old. <span class="dm-sans">Limps.</span>').data)
    assert one(f'<div class="secret">\n\n{HOUND}\n</div>').data == one(HOUND).data
