"""Remakes the README's pictures from real output. Run it with `make pictures`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

from generator import load_army, write_pdfs
from generator.resources import EXAMPLES
from generator.schema.sizes import THEMES

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
GAP = 24


def page_with(pdf: Path, text: str, dpi: int) -> Image.Image:
    """The page that has this text and the least else."""
    pages = [(page.get_textpage().get_text_range(), page) for page in pypdfium2.PdfDocument(pdf)]
    _, page = min((pair for pair in pages if text in pair[0]), key=lambda pair: len(pair[0]))
    image: Image.Image = page.render(scale=dpi / 72).to_pil()
    return image


def save_row(images: list[Image.Image], name: str, radius: int) -> None:
    width = sum(image.width + GAP for image in images) + GAP
    row = Image.new("RGB", (width, images[0].height + 2 * GAP), "#d9d5cc")
    left = GAP
    for image in images:
        corners = Image.new("L", image.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *image.size), radius, fill=255)
        row.paste(image, (left, GAP), corners)
        left += image.width + GAP
    row.save(PICTURES / name, optimize=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    army = load_army(EXAMPLES)
    with tempfile.TemporaryDirectory() as folder:
        built = {t: write_pdfs(army, Path(folder, t), layout="pages", theme=t) for t in THEMES}
        cards, reference = built["banner"]
        shown = ("Wall Archers", "League Lancers", "Shambling Dead", "Gatebreakers", "City Watch")
        save_row([page_with(cards, name, 130) for name in shown], "cards.png", 14)
        themed = [
            page_with(built[theme][0], name, 110)
            for theme in THEMES
            for name in ("Oak Wardens\r\n", "Greenwood League")
        ]
        save_row(themed, "themes.png", 12)
        sheets = [
            page_with(reference, text, 70) for text in ("Swarm rules", "Roster", "Hit Points 110")
        ]
        save_row(sheets, "reference.png", 0)


if __name__ == "__main__":
    main()
