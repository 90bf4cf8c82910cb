"""Where each output puts an army's secrets."""

import re

import pytest

from generator.jobs.exports import EXPORTS
from generator.press import mockups
from generator.render.box import BoxTask
from tests.folders import contents
from tests.pdfs import page_texts, squeezed, text_of

ARMY = """
print: {{card: 2x3in, theme: ink, set_name: War}}
battle:
  players: [Watch]
  events: {events}
  structures: [{structures}]
factions: [{{name: Cult, color: "#000"}}, {{name: Watch, color: "#00f"}}]
creatures: [{{name: Lurker, base: rat, source: Tome of Dread, license: CC0}}]
leaders: [{{name: Captain, level: 5}}{leaders}]
units:
{units}
  - {{name: Cats, base: cat, faction: Watch, leader: Captain}}
"""
HIDDEN = {
    "events": "{2: A flood.}",
    "structures": "{name: Postern, faction: Cult, ac: 9, hp: 9, secret: true}",
    "leaders": ", {name: Abbot, level: 9}",
    "units": """
  - {name: Zealots, base: Lurker, faction: Cult, secret: true, leader: Captain, system: column}
  - {name: Moles, base: rat, faction: Cult, secret: true, disguise: Cats, leader: Abbot}""",
}
WITH = ARMY.format(**HIDDEN)
WITHOUT = ARMY.format(events="{}", structures="", leaders="", units="")
WORDS = re.compile("zealot|mole|abbot|postern|flood|cult|lurker|dread|column", re.I)
DISGUISED = """
print: {card: 2x3in, theme: ink}
units:
  - {name: Cats, base: cat, copies: %s}
  - {name: Bats, base: bat}
"""
# These have no folder for the GM: they leave secrets out.
WITHOUT_SECRETS = ("mockups", "artguide")
FOR_PLAYERS = [
    n for n, kind in EXPORTS.items() if not kind.for_printer and n not in WITHOUT_SECRETS
]


@pytest.fixture
def export(muster, army, tmp_path):
    def run(text, target, *flags):
        flags = ("--to", target, "-o", tmp_path / "out", *flags)
        run.said = muster("export", army(text), *flags).stderr
        return contents(tmp_path / "out", hidden=True)

    return run


def outside_gm(files):
    return {name: data for name, data in files.items() if not name.startswith("gm")}


@pytest.mark.parametrize("target", FOR_PLAYERS)
def test_an_export_is_the_same_outside_gm_with_or_without_secrets(export, target):
    flags = ("--rules-card", "--credits-card")
    whole = export(WITH, target, *flags)
    assert "The secrets are in this folder" in export.said
    hidden = b"".join(name.encode() + (data or b"") for name, data in whole.items())
    assert b"zealots" in hidden.lower()
    assert outside_gm(whole) == export(WITHOUT, target, *flags)


@pytest.mark.parametrize("target", FOR_PLAYERS)
def test_a_false_card_is_just_one_more_copy(export, target):
    disguised = export(DISGUISED % 2 + "  - {name: Moles, base: rat, disguise: Cats}", target)
    assert outside_gm(disguised) == export(DISGUISED % 3, target)


def test_a_printer_gets_the_whole_deck(export):
    fronts = [name[4:-11] for name in export(WITH, "mpc") if name.endswith("front.png")]
    named = [name for name in fronts if not name[-1].isdigit()]
    assert named == ["cats", "captain", "zealots", "moles", "cats-b", "abbot", "credits"]


@pytest.mark.slow
def test_mock_ups_do_not_call_an_open_unit_left_out(export):
    leader = "leaders: [{name: Ulf, level: 1, secret: true}]"
    export(
        f"print: {{card: 2x3in, theme: ink}}\n{leader}\nunits: [{{base: cat, leader: Ulf}}]",
        "mockups",
    )
    assert "Left out of the mock-ups, as secret: Ulf." in export.said


def test_only_may_name_a_secret(export):
    assert list(outside_gm(files := export(WITH, "tokens", "--only", "Postern"))) == []
    assert "gm/postern-3x1.png" in files


@pytest.mark.parametrize("layout", ["duplex", "fronts", "fold", "pages"])
def test_secret_cards_have_the_last_sheets_to_themselves(muster, army, tmp_path, layout):
    def build(text):
        flags = ("--make", "cards", "--layout", layout, "--credits-card", "--card", "poker")
        said = muster("build", army(text), "-o", tmp_path / "out", *flags).stdout
        return page_texts(tmp_path / "out/cards.pdf"), said

    (whole, said), (innocent, _) = build(WITH), build(WITHOUT)
    assert whole[: len(innocent)] == innocent
    assert "zealots" in whole[len(innocent)].lower()
    assert f"from page {len(innocent) + 1} of cards.pdf" in said
    assert not WORDS.search((tmp_path / "out/.muster-record").read_text())


@pytest.mark.slow
def test_an_army_book_leaves_secrets_out_or_puts_them_last(muster, army, tmp_path):
    def book(text, *flags):
        said = muster("zine", army(text), "-o", tmp_path / "out", *flags).stderr
        return (tmp_path / "out/screen.pdf").read_bytes(), said

    plain, said = book(WITH)
    assert "as secret: Zealots, Moles, Abbot, Postern and the battle's events" in said
    assert plain == book(WITHOUT)[0]
    pages = [squeezed(page).lower() for page in page_texts(book(WITH, "--secrets")[0])]
    start = next(n for n, page in enumerate(pages) if "flood" in page)
    assert "secrets" in pages[start]
    assert not WORDS.search("".join(pages[:start]))
    assert all(word in "".join(pages[start:]) for word in ("zealots", "abbot", "postern", "dread"))


def test_an_army_of_secrets_alone_has_no_book_for_players(muster, army, tmp_path):
    path = army("{base: cat, secret: true}")
    assert "Add --secrets" in muster("zine", path, "-o", tmp_path / "out", status=1).stderr
    muster("zine", path, "-o", tmp_path / "out", "--secrets")
    assert "Cat Unit" in text_of(tmp_path / "out/screen.pdf")


@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ("::roster", set()),
        ("::roster\n\n::card Moles", {"mole", "abbot", "cult"}),
        ("::battle", {"zealot", "mole", "abbot", "postern", "flood", "cult", "lurker", "dread"}),
    ],
)
def test_a_written_zine_prints_the_secrets_that_it_names(muster, army, tmp_path, body, printed):
    army(WITH)
    said = muster(
        "zine", army(f"---\narmies: army.yaml\n---\n{body}", "z.md"), "-o", tmp_path
    ).stderr
    found = set(WORDS.findall(text_of(tmp_path / "screen.pdf").lower())) - {"column"}
    assert found == printed
    assert ("as secret: Zealots" in said) == ("zealot" not in printed)
    assert said.count("The book prints these secrets") == bool(printed)


@pytest.mark.parametrize("target", ["png", "tokens"])
def test_only_leaves_no_file_of_what_has_become_secret(export, target):
    text = "print: {card: 2x3in}\nunits: [cat, {base: rat, secret: %s}]"
    export(text % "false", target)
    assert not [
        name for name in export(text % "true", target, "--only", "Cat Unit") if "rat" in name
    ]


def test_another_jobs_file_that_shows_a_new_secret_is_named(export):
    text = "units: [cat, {base: rat, secret: %s}]"
    export(text % "false", "homebrewery")
    export(text % "true", "tokens")
    assert "warning: muster-homebrewery.md was made before something became secret" in export.said
    export(text % "true", "homebrewery")
    export(text % "true", "tokens")
    assert "warning" not in export.said


def test_a_books_counts_agree_with_the_false_cards(muster, army, tmp_path):
    def book(text):
        muster("zine", army(text), "-o", tmp_path / "out")
        return page_texts(tmp_path / "out/screen.pdf")

    assert book(DISGUISED % 2 + "  - {base: rat, disguise: Cats}") == book(DISGUISED % 3)


def test_an_edited_file_that_is_kept_aside_is_said_to_show_a_new_secret(export, tmp_path):
    text = "units: [cat, {base: bat, secret: %s}]"
    export(text % "false", "homebrewery")
    [brew] = (tmp_path / "out").glob("*.md")
    brew.write_text(brew.read_text("utf-8") + "Mine.", "utf-8")
    export(text % "true", "homebrewery")
    assert f"warning: replaced/{brew.name} may show something that has since become" in export.said


@pytest.mark.parametrize(
    ("objective", "warnings"), [("Stop the pale ones!", 1), ("Impale Ones", 0)]
)
def test_an_objective_that_names_a_secret_is_warned_of(muster, army, objective, warnings):
    units = "[{name: Pale Ones, base: ghoul, secret: true}, orc]"
    source = f"system: column\nunits: {units}\nbattle:\n  objective: {objective}\n"
    said = muster("check", army(source)).stderr
    assert said.count("army.yaml:4: warning: The players get to read this") == warnings


def test_mock_ups_of_some_cards_show_those_and_the_whole_decks_box(
    muster, army, tmp_path, monkeypatch
):
    boxes, fans, box, fan = [], [], BoxTask.lay_out, mockups.fan
    monkeypatch.setattr(BoxTask, "lay_out", lambda task, on: boxes.append(task) or box(task, on))
    monkeypatch.setattr(mockups, "fan", lambda fronts: fans.append(fronts) or fan(fronts))
    path = army("{title: Few, units: [{base: cat}, {base: rat}], cards: [{name: Fog, text: Dim.}]}")
    muster(
        "export",
        path,
        "--to",
        "mockups",
        "--only",
        "Cat Unit",
        "--only",
        "Fog",
        "-o",
        tmp_path / "out",
    )
    assert [task.contents.cards for task in boxes] == [3] and len(fans[0]) == 2


RANKED = """
system: Grim
systems: [{name: Grim, extends: swarm, ranks: {Green: {to_hit: -1}, Sworn: {to_hit: 3}}}]
factions: [Watch, Cult]
battle: {players: [Watch, Cult]}
units:
  - {name: Cats, base: cat, faction: Watch, rank: green}
  - {name: Moles, base: rat, faction: Cult, rank: sworn, secret: true}
"""


@pytest.mark.slow
def test_a_book_keeps_the_ranks_and_factions_of_secret_units_with_them(muster, army, tmp_path):
    def book(path, *flags):
        book.said = muster("zine", path, "-o", tmp_path / "out", *flags).stderr
        return page_texts(tmp_path / "out/screen.pdf")

    path = army(RANKED)
    plain = " ".join(book(path))
    assert "Green rank" in plain and "Sworn" not in plain and "Cult" not in plain
    pages = book(path, "--secrets")
    start = next(n for n, page in enumerate(pages) if "Moles" in page)
    assert "Sworn" not in " ".join(pages[:start]) and "Sworn rank" in " ".join(pages[start:])
    written = "---\narmies: army.yaml\n---\n::rules Grim\n\n"
    assert "Sworn" not in " ".join(book(army(written, "z.md")))
    assert "ranks of secret units alone: Sworn" in book.said
    assert "Sworn rank" in " ".join(book(army(written + "::unit Moles", "z.md")))


def test_a_printers_credits_and_rules_are_those_of_its_cards(export, tmp_path):
    def deck(*flags):
        export(WITH, "dtc", "--rules-card", "--card", "poker", *flags)
        return text_of(tmp_path / "out/deck.pdf")

    assert "Tome of Dread" in deck("--only", "Zealots")
    few = deck("--only", "Cats")
    assert "DMDave" in few and not WORDS.search(few)


def test_a_brew_or_a_written_zine_credits_only_what_it_prints(muster, export, army, tmp_path):
    text = "creatures: [{name: Lurker, base: rat, source: Tome of Dread}]\nunits: [cat, Lurker]"
    for name in ("Cat Unit", "Lurker Unit"):
        brew = export(text, "homebrewery", "--only", name)["muster-homebrewery.md"].decode()
        zine = army(f"---\narmies: army.yaml\n---\n::unit {name}", "z.md")
        muster("zine", zine, "-o", tmp_path / "book")
        for printed in (brew, text_of(tmp_path / "book/screen.pdf")):
            assert ("Tome of Dread" in printed) == ("Lurker" in name)
    zine = army("---\narmies: army.yaml\n---\nA lurker has AC 10.", "z.md")
    muster("zine", zine, "-o", tmp_path / "book")
    assert "Tome of Dread" in text_of(tmp_path / "book/screen.pdf")


def test_the_credits_of_a_few_cards_leave_those_of_the_cards_that_stay(export):
    text = "creatures: [{name: Lurker, base: rat, source: Dread}]\nunits: [cat, Lurker]"
    whole = export(text, "png", "--credits-card")
    after = export(text, "png", "--credits-card", "--only", "Cat Unit")
    assert after["003-credits-1front.png"] == whole["003-credits-1front.png"]
    assert after["002-credits-1front.png"] != whole["003-credits-1front.png"]
    assert export(text, "png", "--credits-card").keys() == whole.keys()


def test_handouts_with_no_players_credit_the_rules_that_they_print(build):
    out = build("units: [cat]\nbattle: {rounds: 3}", "--make", "handouts")
    assert "DMDave" in text_of(out / "handouts.pdf")


@pytest.mark.parametrize(("layout", "page"), [("duplex", 3), ("fronts", 2), ("pages", 3)])
def test_a_reprint_says_from_which_page_its_secrets_are(muster, army, tmp_path, layout, page):
    text = "units: [bat, {base: cat, count: %d}, {base: rat, count: %d, secret: true}]"
    flags = ("-o", tmp_path / "out", "--make", "cards", "--layout", layout)
    muster("build", army(text % (10, 10)), *flags)
    said = muster("build", army(text % (8, 8)), *flags, "--changed").stdout
    assert f"from page {page} of reprint.pdf on" in said
    assert "Rat Unit" in page_texts(tmp_path / "out/reprint.pdf")[page - 1]
    said = muster("build", army(text % (10, 8)), *flags, "--changed").stdout
    assert "of reprint.pdf" not in said


def test_a_box_and_its_mock_up_count_the_open_cards_and_the_command_the_rest(
    muster, army, tmp_path, monkeypatch
):
    boxes, box = [], BoxTask.lay_out
    monkeypatch.setattr(BoxTask, "lay_out", lambda task, on: boxes.append(task) or box(task, on))
    path = army("{title: Counted, units: [{base: cat, copies: 2}, {base: rat, secret: true}]}")
    said = muster("export", path, "--to", "tuckbox", "-o", tmp_path / "box").stdout
    muster("export", path, "--to", "mockups", "-o", tmp_path / "pictures")
    assert [task.contents.cards for task in boxes] == [2, 2]
    assert "2 cards for mass combat" in text_of(tmp_path / "box/tuckbox.pdf")
    assert "a box for 4 cards" in said
    assert "“2 cards”, and has room for 1 secret card and 1 card of rules or credits" in said


LATE = """
print: {card: 2x3in, theme: ink}
factions: [Watch]
leaders: [{name: Ida, level: 1}]
battle: {players: [Watch]%s}
units:
  - {name: Cats, base: cat, faction: Watch, %s}
"""


@pytest.mark.parametrize("leader", ["", ", leader: Ida"])
def test_the_letters_in_the_handouts_do_not_skip_a_late_copy(build, leader):
    def handouts(keys):
        return page_texts(build(LATE % ("", keys), "--make", "handouts") / "handouts.pdf")

    assert handouts(f"copies: 3, arrives: [2, 1, 1]{leader}") == handouts("copies: 2")


@pytest.mark.parametrize(
    ("keys", "dealt"),
    [
        ("arrives: [3, 1, 2]", [("A", 1, None), ("B", 2, None), ("C", 3, None)]),
        ("arrives: [3, 1, 2], leader: Ida", [("C", 3, "Ida"), ("A", 1, None), ("B", 2, None)]),
        ("arrives: [3, 1, 2], hp_now: [5, 0, 6]", [("A", 3, None), ("C", 2, None)]),
    ],
)
def test_letters_go_by_arrival_until_they_stand_for_losses(unit, keys, dealt):
    copies = unit(LATE % ("", f"copies: 3, {keys}"))["each"]
    assert [(copy["letter"], copy["arrives"], copy["leader"]) for copy in copies] == dealt


def test_a_letter_that_the_battle_names_keeps_its_meaning(muster, army, unit):
    text = LATE % (", events: {2: Cats A come.}", "copies: 2, arrives: [2, 1]")
    assert [(copy["letter"], copy["arrives"]) for copy in unit(text)["each"]] == [
        ("A", 2),
        ("B", 1),
    ]
    assert "army.yaml:6: warning: The letters of Cats" in muster("check", army(text)).stderr


@pytest.mark.parametrize(
    ("true", "alike", "false"),
    [
        ("copies: 1", "copies: 2", "B"),
        ("copies: 3, arrives: [1, 1, 2]", "copies: 4, arrives: [1, 1, 1, 2]", "C"),
    ],
)
def test_a_false_cards_letter_does_not_stand_out(
    muster, export, build, army, tmp_path, true, alike, false
):
    def shown(text):
        cards = outside_gm(export(text, "png"))
        muster("zine", army("---\narmies: army.yaml\n---\n::roster", "z.md"), "-o", tmp_path / "z")
        return cards, page_texts(tmp_path / "z/screen.pdf")

    text = LATE % ("", true) + "  - {name: Moles, base: rat, disguise: Cats}"
    assert shown(text) == shown(LATE % ("", alike))
    assert f"Passes for Cats {false}." in text_of(build(text, "--make", "battle") / "battle.pdf")


def test_copies_that_are_lettered_out_of_their_listed_order_get_a_note(muster, army):
    text = "units: [{name: Orcs, base: orc, copies: 3, arrives: %s}]\nbattle: {name: Ford}"
    assert "the late one of Orcs is C." in muster("check", army(text % "[1, 3, 1]")).stderr
    assert "Copies are" not in muster("check", army(text % "[1, 1, 3]")).stderr


@pytest.mark.slow
@pytest.mark.parametrize("job", ["export army.yaml --to tuckbox", "zine tale.md"])
def test_a_box_or_zine_from_before_a_secret_is_named(muster, army, export, tmp_path, job):
    text = "units: [cat, {base: rat, secret: %s}]"
    army(text % "false")
    army("---\narmies: army.yaml\n---\n::roster\n", "tale.md")
    verb, name, *flags = job.split()
    muster(verb, tmp_path / name, *flags, "-o", tmp_path / "out")
    export(text % "true", "homebrewery")
    assert "became secret" in export.said and "earlier state" not in export.said


@pytest.mark.parametrize(
    ("units", "warning"),
    [
        ("[cat, rat]", ""),
        ("[cat, bat]", "does not match it"),
        ("[cat, {base: rat, secret: true}]", "may show what is now secret"),
    ],
)
def test_the_players_files_from_before_a_move_are_named(muster, army, tmp_path, units, warning):
    out = ("-o", tmp_path / "out")
    muster("export", army("units: [cat, rat]", "old/army.yaml"), "--to", "homebrewery", *out)
    said = muster("export", army(f"units: {units}", "new/army.yaml"), "--to", "tokens", *out).stderr
    assert warning in said and ("before it moved" in said) == bool(warning)
