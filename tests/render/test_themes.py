import socket

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.pdfs import page_images, page_texts

PAGES = ("--layout", "pages")


@pytest.mark.parametrize("card", ["poker", "tarot", "jumbo"])
def test_ink_is_colorless_and_sparing(build, card):
    text = (
        "factions: [{name: A, color: red}]\nunits: [{base: ogre, faction: A}, zombie, giant spider]"
    )
    folder = build(
        text + "\nleaders: [{name: B, level: 1}]", *PAGES, "--theme", "ink", "--card", card
    )
    for page in page_images(folder / "cards.pdf", 150) + page_images(folder / "reference.pdf"):
        grey = page.convert("L")
        assert ImageChops.difference(page.convert("RGB"), grey.convert("RGB")).getbbox() is None
        assert 1 - ImageStat.Stat(grey).mean[0] / 255 < 0.15


def test_a_theme_overrides_a_style_and_a_template(build, army, tmp_path):
    army("extends: ink", "mine/theme.yaml")
    army(".face.back { background: url(red.png) }", "mine/custom.css")
    army('<section class="face back">Mine: {{ title }}</section>', "mine/cards/back.html")
    Image.new("RGB", (4, 4), "red").save(tmp_path / "mine/red.png")
    pdf = build("base: guard\nprint: {theme: mine}", *PAGES) / "cards.pdf"
    assert page_texts(pdf)[1] == "Mine: Guard Unit"
    assert page_images(pdf)[1].getpixel((99, 99))[:3] == (255, 0, 0)
    army('<section class="face back">Changed</section>', "mine/cards/back.html")
    assert (
        page_texts(build("base: guard\nprint: {theme: mine}", *PAGES) / "cards.pdf")[1] == "Changed"
    )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cards/back.html", "\n{{ title.__class__.__mro__ }}", "back.html:2: error"),
        ("cards/back.html", "\n{% if %}", "back.html:2: error"),
        ("cards/back.html", "\n{{ 1 / 0 }}", "back.html:2: error"),
        ("cards/back.html", '\n{% include "../secret.html" %}', "back.html:2: error"),
        ("custom.css", "\n.face { background: url(gone.png) }", "custom.css:2: error"),
        ("cards/front.html", "<p>No measure</p>", 'id="room"'),
        ("theme.yaml", "extends: inc", "Did you mean 'ink'"),
    ],
)
def test_a_faulty_theme_is_a_message(muster, army, tmp_path, name, text, cause):
    army("Secret", "secret.html")
    file = army("", f"mine/{name}")
    file.write_text(text)
    path = army("base: guard")
    failed = muster("build", path, "-o", tmp_path / "out", "--theme", tmp_path / "mine", status=1)
    assert cause in failed.stderr
    assert not (tmp_path / "out").exists()


def test_a_theme_reaches_neither_the_network_nor_other_files(muster, army, tmp_path):
    secret = army(".face { display: none }", "secret.css")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.css"
        army(f'@import "{url}"; @import "{secret.as_uri()}";', "mine/custom.css")
        path = army("base: guard")
        result = muster("build", path, "-o", tmp_path, "--theme", tmp_path / "mine", *PAGES)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert result.stderr.count("was not loaded") == 2
    assert "Guard Unit" in page_texts(tmp_path / "cards.pdf")[0]


def test_an_army_cannot_name_a_theme_outside_its_folder(errors):
    assert "outside" in errors("base: guard\nprint: {theme: ..}")[0]
