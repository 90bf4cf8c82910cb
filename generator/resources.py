"""Where the files that come with Muster and its dependencies lie."""

from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
BUILT_IN_THEMES = TEMPLATES / "themes"
THEME_SETTINGS = "settings.toml"
EXAMPLES = _ROOT / "units"
OPEN_GAME_LICENSE = PACKAGE / "wording" / "ogl-1.0a.txt"
CATALOGUES = PACKAGE / "languages"
STUDIO_PAGE = PACKAGE / "studio" / "web"


class BuiltInFont(NamedTuple):
    """`regular` is the name of a file in its package."""

    family: str
    designer: str
    regular: str


BUILT_IN_FONTS = {
    "alegreya-sans": BuiltInFont(
        "Alegreya Sans", "Juan Pablo del Peral", "AlegreyaSans-Regular.ttf"
    ),
    "cinzel": BuiltInFont("Cinzel", "Natanael Gama", "Cinzel[wght].ttf"),
    "crimson-text": BuiltInFont("Crimson Text", "Sebastian Kosch", "CrimsonText-Regular.ttf"),
}
FONT_PACKAGES = {name: f"fontpkg_{name.replace('-', '_')}" for name in BUILT_IN_FONTS}


def font_folder(name: str) -> Path:
    return package_folder(FONT_PACKAGES[name]) / "files"


def package_folder(name: str) -> Path:
    """Find an installed package without importing it, which for the emblems would import Tk."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    return Path(spec.origin).resolve().parent
