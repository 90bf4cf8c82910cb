"""Remakes the picture of the studio. Run it with `make pictures`."""

import shutil
import tempfile
from pathlib import Path

from open_studio import open_studio

from generator.resources import EXAMPLES

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "studio.png"
UNIT = "Harrow Cavalry"
ALL_DRAWN = """() => [...document.images].every((image) =>
  image.naturalWidth || image.hidden || image.getBoundingClientRect().top > innerHeight)"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(EXAMPLES / "siege", Path(scratch, "siege"))
        with open_studio(folder, Path(scratch, "cache"), scale=1.25) as page:
            page.locator(".roster").get_by_text(UNIT).click()
            page.get_by_alt_text(f"{UNIT}, side 1").evaluate("it => it.decode()")
            page.wait_for_function(ALL_DRAWN)
            page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
