"""What a GM writes for their own eyes, anywhere in a line and in any language that is read."""

import json

import pytest

from tests.importers.blocks import BITE, block, notes_of, one, with_action

SHOCK = "+4 to hit, reach 5 ft, 1d6 lightning."
TAIL = f"**Tail.** {BITE}"
REMARKS = [
    "(DM note: he is the heir)",
    "GM only: he is the heir. He has 3 rings.",
    "*(GM: he is the [[Line (old)|heir]])*",
    "[DM's note - he is the heir]",
    "^[Secret: he is the heir]",
    "— **DM note:** he is the heir",
    "// gm note: he is the heir",
    "Secret: he is the heir",
    "(spoiler: he is\nThe heir)",
    "Note to self: he is the\nHeir of Tam",
    "DM only: he is\nsurely the heir",
    "(DM note: he is the heir",
    "He is the heir (GM only).",
    "He is the heir. (GM only)",
    "(GM only) He is the heir.",
    "(SL-Notiz: er ist der heir)",
    "Nur für die Spielleitung: er ist der heir",
    "Geheimnis: er ist der heir",
    "Note MJ : c'est le heir",
    "(Réservé au MJ : c'est le heir)",
    "Nota del máster: es el heir",
    "(Solo DM: es el heir)",
]


def actions(*lines):
    return block("## Actions\n" + "\n".join(lines))


def fenced(text):
    return (
        "```statblock\nname: Eel\nac: 12\nhp: 9\nactions:\n"
        f"  - name: Shock\n    desc: {json.dumps(text)}\n```"
    )


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize(
    "imported",
    [
        lambda text: one(actions(f"**Shock.** {text}", TAIL)),
        lambda text: one(actions(f"**Shock.** {text}", TAIL).replace("\n", "\n> ")),
        lambda text: one(fenced(text)),
        with_action,
    ],
)
def test_a_remark_at_a_lines_end_is_left_out(imported, remark):
    creature = imported(f"{SHOCK} {remark}")
    assert creature.data == imported(SHOCK).data
    assert "is left out" in notes_of(creature)
    assert "callout" not in notes_of(creature)
    assert "heir" not in notes_of(creature).lower()


def test_a_remark_in_brackets_leaves_the_rest_of_its_line():
    text = BITE.replace(" Hit:", " (DM note: 9d6 once he is the heir) Hit:")
    assert one(actions(f"**Bite.** {text}")).data == one(actions(f"**Bite.** {BITE}")).data


@pytest.mark.parametrize("line", ["Mudling", "unaligned", "Class 12", "20 ft.", "(50 XP)"])
@pytest.mark.parametrize(
    "remark", ["(DM note: 19, as the heir)", "GM only: fly 60 ft, as the heir"]
)
def test_a_remark_beside_a_figure_changes_none(line, remark):
    assert one(block().replace(line, f"{line} {remark}")).data == one(block()).data


@pytest.mark.parametrize(
    "lines",
    [
        "**True Form (GM only).** He is the heir.",
        "**True Form (secret).** He is the heir.",
        "**Secret.** He is the heir.",
        "SL-Notiz: he is the heir.",
        "**Note du MJ :**\n**Heir.** He is the heir.",
        "> [!geheim]\n> ### Reactions\n> **Heir.** He is the heir.",
        *(
            f"### {title}\n**Heir.** He is the heir of 3 turns."
            for title in (
                "Geheimnis", "Geheimnisse des Aals", "SL-Notizen", "Nur für die Spielleitung",
                "Nach Sitzung 5", "Secrets du MJ", "Note MJ", "Après la séance 3", "Secretos",
                "Nota del DM", "Notas del máster", "Vraie forme (MJ)", "Secrets of the Eel",
            )
        ),
    ],
)  # fmt: skip
def test_secret_lines_and_sections(lines):
    creature = one(actions(TAIL, "", lines))
    assert creature.data == one(actions(TAIL)).data
    assert "left out" in notes_of(creature)


@pytest.mark.parametrize(
    "line",
    [
        "**Breath.** Its type is chosen by the GM: acid, cold or fire.",
        "**Breath.** It knows one secret: the way to the fire.",
        "**Dark Secret:** It fears fire.",
        "**Secret Door.** It opens one (GM's choice) to the fire.",
        "**Hidden.** It is unseen, as decided by the\nGM. It fears fire.",
    ],
)
def test_rules_that_speak_of_secrets_or_the_gm_are_kept(line):
    assert "fire" in str(one(block(line)).data["traits"])


def test_a_secret_picture_is_not_its_art():
    secret = "> [!secret]\n> ![[true form.png]]\n\n"
    assert one(secret + block()).picture == ""
    assert one(f"{secret}![[Lore]]\n![[eel.png|200]]\n{block()}").picture == "eel.png"


@pytest.mark.parametrize(
    ("above", "severity"), [("## Traits\n", "warning"), ("**Brave.** It is bold. ", "note")]
)
def test_an_embedded_note_is_named(above, severity):
    (note,) = one(block(f"{above}![[Shared Traits#Amphibious]]\n## Actions\n{TAIL}")).notes
    assert "'Shared Traits#Amphibious' is not read" in note.message
    assert note.severity == severity
