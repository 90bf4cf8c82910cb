"""The page's own files, which no theme can override."""

import json

from generator.art.heraldry.glyphs import emblem_svg
from generator.resources import FONT_PACKAGES, STUDIO_PAGE, package_folder
from generator.schema.files.picture_formats import SUFFIXES

_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}


def page_files(front_page: str) -> dict[str, tuple[bytes, str]]:
    """Each file's content and media type, by its address."""

    def font(family: str, name: str) -> tuple[bytes, str]:
        return (package_folder(FONT_PACKAGES[family]) / "files" / name).read_bytes(), "font/ttf"

    suffixes = f"export const suffixes = {json.dumps(SUFFIXES)};"
    return {
        "/": ((STUDIO_PAGE / front_page).read_bytes(), "text/html"),
        "/picture-formats.js": (suffixes.encode(), _MEDIA_TYPES[".js"]),
        "/icon.svg": (emblem_svg("crossed-swords", "#c9a54a").encode(), "image/svg+xml"),
        "/title.ttf": font("cinzel", "Cinzel[wght].ttf"),
        "/text.ttf": font("alegreya-sans", "AlegreyaSans-Regular.ttf"),
        "/bold.ttf": font("alegreya-sans", "AlegreyaSans-Bold.ttf"),
    } | {
        f"/{file.relative_to(STUDIO_PAGE).as_posix()}": (
            file.read_bytes(),
            _MEDIA_TYPES[file.suffix],
        )
        for file in STUDIO_PAGE.rglob("*")
        if file.suffix in _MEDIA_TYPES
    }
