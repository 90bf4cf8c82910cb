"""Makes the textures of the themes' paper: `python scripts/paper.py`."""

from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from generator.resources import TEMPLATES

# Enough for Letter or A4, with bleed, at 300 dpi.
PIXELS = (2700, 3650)
# Each theme's darkest stain, usual tone and lightest patch.
TONES = {
    "banner": ("#ecdfbc", "#faf4e3", "#fefbf1"),
    "parchment": ("#d3b87f", "#f3e7c6", "#fbf5e1"),
}
# The width in pixels of each size of blotch, and how strong it is.
BLOTCHES = ((620, 0.3), (260, 0.22), (110, 0.15), (45, 0.1), (18, 0.07), (6, 0.07))


def mottling(chance: Random) -> Image.Image:
    sheet = Image.new("L", PIXELS, 150)
    for width, strength in BLOTCHES:
        size = (PIXELS[0] // width + 2, PIXELS[1] // width + 2)
        noise = Image.frombytes("L", size, chance.randbytes(size[0] * size[1]))
        noise = noise.resize(PIXELS, Image.Resampling.BICUBIC)
        faint = Image.blend(Image.new("L", PIXELS, 128), noise, strength)
        sheet = ImageChops.add(sheet, faint, offset=-128)
    return sheet


def worn_edges() -> Image.Image:
    small = Image.new("L", (100, 136), 120)
    ImageDraw.Draw(small).rounded_rectangle((5, 5, 94, 130), 10, fill=0)
    return small.filter(ImageFilter.GaussianBlur(5)).resize(PIXELS, Image.Resampling.BICUBIC)


def main() -> None:
    for theme, (dark, usual, light) in TONES.items():
        sheet = ImageChops.subtract(mottling(Random(theme)), worn_edges())
        paper = ImageOps.colorize(sheet, dark, light, usual, midpoint=140)
        paper.save(TEMPLATES / "themes" / theme / "zine" / "paper.jpg", quality=72, optimize=True)


if __name__ == "__main__":
    main()
