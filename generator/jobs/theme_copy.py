"""The job of `muster theme`: a built-in theme's files, to start one's own from."""

from generator.render.theme import SETTINGS_FILE, load_theme, theme_files

# The other themes, and what no theme is ever applied to.
_LEFT_OUT = ("themes", "preview", "starter", "tools")

_SETTINGS = """\
# The built-in theme that draws the art, and supplies any file that you delete from this folder.
extends: {name}
"""
_CUSTOM_CSS = """\
/* Your own styles go here. They come last, so they win on cards, sheets and zines alike.

   For example, to color the cards' titles:
       .face .title { color: white }

   The other files here are copies, which you may edit or delete. Delete those that you leave
   unchanged, and they will follow Muster's updates. */
"""


def theme_copy(name: str) -> dict[str, bytes]:
    """Files by name, not yet written."""
    files = {}
    for folder in reversed(load_theme(name).folders):
        for path in theme_files(folder):
            if (within := path.relative_to(folder)).parts[0] not in _LEFT_OUT:
                files[within.as_posix()] = path.read_bytes()
    own = {SETTINGS_FILE: _SETTINGS.format(name=name), "custom.css": _CUSTOM_CSS}
    return files | {file: text.encode() for file, text in own.items()}
