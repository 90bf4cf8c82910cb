"""The publisher's own words and picture on a box."""

import pytest
from PIL import Image

from generator.army.load import load_army
from tests.pdfs import text_of

ARMY = "title: Fen\nprint:\n  card: 2x3in\n  theme: ink\n  %s\nunits: [cat, rat, bat, owl]"


@pytest.fixture
def box(muster, army, tmp_path):
    def make(setting, status=0):
        result = muster(
            "export", army(ARMY % setting), "--to", "tuckbox", "-o", tmp_path / "out", status=status
        )
        return result.stderr if status else " ".join(text_of(tmp_path / "out/tuckbox.pdf").split())

    return make


@pytest.mark.parametrize("typed", ["", '""', "none", "false"])
def test_an_empty_blurb_is_not_an_absent_one(army, typed):
    assert load_army(army(ARMY % f"blurb: {typed}")).print_settings.blurb == ""
    assert load_army(army(ARMY % "")).print_settings.blurb is None


def test_a_blurb_that_names_a_secret_is_warned_of(muster, army):
    path = army(
        "print: {blurb: The Moles rise.}\nunits: [cat, {name: Moles, base: rat, secret: yes}]"
    )
    assert "names Moles" in muster("check", path).stderr


@pytest.mark.slow
def test_a_blurb_prints_as_text_or_is_refused(box):
    blurb = "Hold <b> the light." + " Then wait." * 12
    assert blurb in (text := box(f"blurb: {blurb}")) and "and 1 more" in text
    assert "too long for this box" in box("blurb: " + "Wait. " * 90, status=1)


@pytest.mark.slow
@pytest.mark.parametrize(("setting", "printed"), [("", True), ('blurb: ""', False)])
def test_musters_own_blurb_can_be_removed(muster, army, tmp_path, setting, printed):
    path = army(f"print: {{theme: ink, {setting}}}\nbase: cat")
    muster("export", path, "--to", "tuckbox", "-o", tmp_path / "out")
    assert ("Take command" in text_of(tmp_path / "out/tuckbox.pdf")) == printed


@pytest.mark.slow
@pytest.mark.parametrize(("setting", "printed"), [("", True), ("box_title: false", False)])
def test_a_front_of_ones_own_keeps_its_lettering(box, tmp_path, setting, printed):
    Image.new("RGB", (700, 1000)).save(tmp_path / "a.png")
    assert ("4 cards for mass combat" in box(f"back: a.png\n  {setting}")) == printed
