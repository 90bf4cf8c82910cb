"""What `--changed` prints and advises, as cards turn secret, multiply and change their names."""

import pytest

from tests.pdfs import page_texts

pytestmark = pytest.mark.slow

ARMY = "print: {card: 2x3in, theme: ink, layout: pages}\nunits: [cat]\ncards: [%s]"
PAIR = "{name: Ford, text: %s, secret: %s}, {name: Flood, text: %s}"


@pytest.fixture
def run(muster, army, tmp_path):
    def build(cards, *flags):
        result = muster("build", army(ARMY % cards), "-o", tmp_path / "out", *flags)
        return result.stdout + result.stderr

    return build


@pytest.fixture
def reprint(tmp_path):
    return tmp_path / "out/reprint.pdf"


def test_a_card_that_turns_secret_moves_to_the_reprints_last_sheet(run, reprint):
    run(PAIR % ("Old", "no", "Old"))
    run(PAIR % ("New", "no", "New"), "--changed")
    said = run(PAIR % ("New", "yes", "New"), "--changed")
    assert "from page 3 of reprint.pdf on" in said and "still current" not in said
    flood, ford = page_texts(reprint)[::2]
    assert "flood" in flood.lower() and "ford" in ford.lower()
    assert "is still current" in run(PAIR % ("New", "yes", "New"), "--changed")


@pytest.mark.parametrize("flags", ["", "--make reference", "--changed --only Flood"])
def test_no_build_leaves_a_reprint_with_a_secret_on_an_open_sheet(run, reprint, flags):
    run(PAIR % ("Old", "no", "Old"))
    run(PAIR % ("New", "no", "New"), "--changed")
    said = run(PAIR % ("New", "yes", "New"), *flags.split())
    assert not reprint.exists()
    assert "replaced/reprint.pdf may show something that has since become secret" in said
    assert "not from this job" not in said


def test_only_the_copies_that_differ_are_printed_or_put_away(run, reprint):
    ford = "{name: Ford, text: Wet., copies: %d}"
    run(ford % 2)
    assert "To reprint: Ford (2 copies)\n" in run(ford % 4, "--changed")
    assert len(page_texts(reprint)) == 4
    said = run(ford % 1, "--changed")
    assert "no longer in the deck: Ford (3 copies)\n" in said and "To reprint" not in said
    assert "was removed" in said and "not from this job" not in said


def test_a_long_free_card_is_not_told_to_drop(run):
    said = run("{name: Ford, text: %s}" % ("word " * 400))
    assert "or less text" in said and "'drop'" not in said


@pytest.mark.parametrize("flags", [[], ["--changed"]])
def test_a_printed_card_that_turns_secret_is_named_once(muster, army, tmp_path, flags):
    def run(more):
        path = army(f"units: [cat, {{base: bat{more}}}]")
        return muster("build", path, "-o", tmp_path / "out", "--make", "cards", *flags).stdout

    assert "now secret" not in run("")
    assert "as now secret: Bat Unit\n" in run(", secret: true")
    assert "now secret" not in run(", secret: true")


def test_a_secret_card_that_turns_open_is_named_once(muster, army, tmp_path):
    def run(more):
        path = army(f"units: [cat, {{base: bat{more}}}]")
        done = muster("build", path, "-o", tmp_path / "out", "--make", "cards")
        return " ".join((done.stdout + done.stderr).split())

    assert "now open" not in run(", secret: true")
    assert "now open to the players: Bat Unit." in run("")
    assert "now open" not in run("")


def test_sheets_that_have_changed_are_named(muster, army, tmp_path):
    def said(objective):
        text = f"units: [cat]\nbattle: {{objective: {objective}}}"
        return muster("build", army(text), "-o", tmp_path / "out", "--changed").stdout

    said("Hold.")
    assert "to print again: battle.pdf and handouts.pdf" in said("Flee.")


def test_what_a_plain_build_changed_is_named_at_the_next_reprint(run):
    run(PAIR % ("Old", "no", "Old"))
    assert "in no reprint" not in run(PAIR % ("Old", "no", "Old"), "--changed")
    run(PAIR % ("New", "no", "Old"))
    assert "so in no reprint: Ford. If" in run(PAIR % ("New", "no", "Old"), "--changed")
    assert "in no reprint" not in run(PAIR % ("New", "no", "Old"), "--changed")
