"""Words for a command that the user is to type."""

import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

_NEEDS_NO_QUOTES = re.compile(r"[\w./:-]+")


def typed_path(path: str, platform: str = sys.platform) -> str:
    """Of quotes, cmd.exe knows only the double kind, which PowerShell takes too."""
    if platform == "win32":
        # A backslash at the end would escape the closing quote.
        path = path.replace("\\", "/")
    if path.startswith("-"):
        path = f"./{path}"
    if _NEEDS_NO_QUOTES.fullmatch(path):
        return path
    return f'"{path}"' if platform == "win32" else shlex.quote(path)


def command_for(kind: str, sources: Iterable[Path], folder: Path, *flags: str) -> str:
    """That of a job of this kind, such as "export dtc"."""
    verb, _, target = kind.partition(" ")
    verb = "zine" if verb == "book" else verb
    paths = " ".join(typed_path(str(source)) for source in sources)
    to = f" --to {target}" if target else ""
    to += "".join(f" {flag}" for flag in flags)
    return f"'muster {verb} {paths}{to} -o {typed_path(str(folder))}'"
