"""The preview page's own files, which no theme can override."""

from generator.art import emblem_svg
from generator.resources import FONT_PACKAGES, TEMPLATES, package_folder


def page_files() -> dict[str, tuple[bytes, str]]:
    """Each file's content and media type, by its address."""

    def own(name: str, media_type: str) -> tuple[bytes, str]:
        return (TEMPLATES / "preview" / name).read_bytes(), f"{media_type}; charset=utf-8"

    def font(family: str, name: str) -> tuple[bytes, str]:
        return (package_folder(FONT_PACKAGES[family]) / "files" / name).read_bytes(), "font/ttf"

    return {
        "/": own("index.html", "text/html"),
        "/page.css": own("page.css", "text/css"),
        "/page.js": own("page.js", "text/javascript"),
        "/icon.svg": (emblem_svg("crossed-swords", "#c9a54a").encode(), "image/svg+xml"),
        "/title.ttf": font("cinzel", "Cinzel[wght].ttf"),
        "/text.ttf": font("alegreya-sans", "AlegreyaSans-Regular.ttf"),
        "/bold.ttf": font("alegreya-sans", "AlegreyaSans-Bold.ttf"),
    }
