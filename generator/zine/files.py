"""The files that a zine names. Zines pass between strangers, so each must lie near."""

import os
import re
from pathlib import Path

from generator.army.context import Context
from generator.schema.located import Origin
from generator.schema.sizes import THEMES, unknown_theme

_OUTSIDE = "is outside the folders of the zine and its armies."
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.I)


def beside(origin: Origin, typed: str) -> Path:
    return origin.file.parent / typed.replace("\\", "/")


def find_picture(typed: str, origin: Origin, context: Context) -> Path:
    # Imported here because only zines with pictures need an image library.
    from generator.schema.images import check_image

    if _ADDRESS.match(typed) or "\0" in typed:
        message = f"'{typed[:80]}' is not a file. Save the picture beside the zine, and name it."
        raise context.refuse(origin, message)
    if not context.may_read(beside(origin, typed)):
        raise context.refuse(origin, f"'{typed}' {_OUTSIDE} Move it inside.")
    path = context.find_file(typed, origin)
    try:
        context.problems += check_image(path, origin.place)
    except ValueError as error:
        raise context.refuse(origin, str(error)) from None
    return path


def find_theme(typed: str, origin: Origin, context: Context) -> str:
    if typed.lower() in THEMES:
        return typed.lower()
    folder = beside(origin, typed)
    if not context.may_read(folder):
        context.refuse(origin, f"This theme {_OUTSIDE} Give it with --theme.")
    elif not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises on too long a name)
        context.refuse(origin, unknown_theme(typed))
    return str(folder.absolute())
