"""The shortcuts through WeasyPrint change nothing that is printed."""

import pytest
from PIL import ImageChops

from generator.render import assets, printer
from tests.pdfs import letters_by_page, page_images

ARMY = """
factions: [Moot]
units:
  - {base: scout, faction: Moot, rank: veteran}
  - {base: guard, faction: Moot, hp_now: 20}
  - {base: knight, faction: Moot, system: column, hp_now: 60}
"""


def test_cards_and_sheets_are_as_weasyprint_alone_would_print_them(muster, army, tmp_path):
    def run(folder):
        muster("build", army(ARMY), "-o", tmp_path / folder, "--layout", "pages", "--no-cache")

    run("quick")
    weasyprint = printer.weasyprint
    patched = {
        weasyprint.css: "find_style_attributes",
        weasyprint.layout.inline: "split_first_line",
    }
    with pytest.MonkeyPatch.context() as patch:
        for module, name in patched.items():
            patch.setattr(module, name, getattr(module, name).__wrapped__)
        patch.setattr(printer, "_PlainHTML", weasyprint.HTML)
        patch.setattr(assets.Assets, "ornament", lambda *_: None)
        patch.setattr(printer, "printer_for", printer.Printer)
        run("plain")
    for name in ("cards.pdf", "reference.pdf"):
        quick, plain = tmp_path / "quick" / name, tmp_path / "plain" / name
        assert letters_by_page(quick) == letters_by_page(plain)
        for one, other in zip(page_images(quick), page_images(plain), strict=True):
            # Edges are smoothed a little differently, since numbers are rounded at another scale.
            assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 24
