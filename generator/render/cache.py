"""Keeps what tasks have rendered, under a hash of everything that went into it."""

import json
import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from generator.render.tasks import Rendered
from generator.resources import FONT_PACKAGES
from generator.schema.limits import MEGABYTE

MOST_BYTES = 256 * MEGABYTE

_SUFFIX = ".muster"
_DIGEST_LENGTH = sha256().digest_size
_PARTS_THAT_RENDER = ("rules", "wording", "art", "render", "press", "zine", "jobs")
_SOURCE_SUFFIXES = (".py", ".svg", ".toml", ".yaml")
_LIBRARIES = (
    "pikepdf", "weasyprint", "pydyf", "fontTools", "jinja2", "PIL", "pyphen", "tinycss2",
    "tkinter_icons_rpga", *FONT_PACKAGES.values(),
)  # fmt: skip
# Installing a font or a new Pango touches one of these.
_SYSTEM_FOLDERS = (
    "/etc/ld.so.cache", "/var/cache/fontconfig", "~/.local/share/fonts", "~/.fonts",
    "/opt/homebrew/lib", "/usr/local/lib", "/Library/Fonts", "~/Library/Fonts",
    "C:/Windows/Fonts", "C:/msys64/ucrt64/bin",
)  # fmt: skip


class Cache:
    """A cache that cannot be read or written is no error: the work is simply done again.

    A recipe is any value whose repr says all that went into a result, as a task's does.
    """

    def __init__(self, folder: Path | None = None, most_bytes: int = MOST_BYTES) -> None:
        self.folder = folder or Path(
            os.environ.get("MUSTER_CACHE_DIR") or user_cache_path("muster")
        )
        self.most_bytes = most_bytes

    def get(self, recipe: object) -> Rendered | None:
        path = self._path(recipe)
        try:
            with path.open("rb") as file:
                checksum, header, document = file.read(_DIGEST_LENGTH), file.readline(), file.read()
        except OSError:
            return None
        if _checksum(path, header, document) != checksum:
            return None
        with suppress(OSError):
            os.utime(path)
        layout, warnings = json.loads(header)
        return Rendered(document, layout, tuple(warnings))

    def put(self, recipe: object, rendered: Rendered) -> None:
        path = self._path(recipe)
        header = json.dumps([rendered.layout, rendered.warnings]).encode() + b"\n"
        # Kept apart, since joining them would copy a whole PDF.
        parts = (_checksum(path, header, rendered.document), header, rendered.document)
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            # Written to one side and then renamed, so that another build never reads half of it.
            # Not by tempfile, which on Windows retries a forbidden folder for hours.
            aside = path.with_stem(os.urandom(8).hex())
            with aside.open("wb") as file:
                file.writelines(parts)
            aside.replace(path)

    def trim(self) -> None:
        """Remove the entries least recently used, down to the size limit."""
        entries = []
        for path in self.folder.glob(f"*{_SUFFIX}"):
            with suppress(OSError):
                status = path.stat()
                entries.append((status.st_mtime, status.st_size, path))
        kept = 0
        for _, size, path in sorted(entries, reverse=True):
            kept += size
            if kept > self.most_bytes:
                with suppress(OSError):
                    path.unlink()

    def _path(self, recipe: object) -> Path:
        key = sha256(f"{_installation()}{recipe!r}".encode(errors="backslashreplace"))
        return self.folder / (key.hexdigest() + _SUFFIX)


def _checksum(path: Path, header: bytes, document: bytes) -> bytes:
    digest = sha256(path.name.encode() + header)
    digest.update(document)
    return digest.digest()


@cache
def _installation() -> str:
    """Stands for the versions of Muster, its libraries and the fonts.

    Files' dates change with every install, and are far quicker to read than version numbers.
    """
    package = Path(__file__).parents[1]
    sources = (path for part in _PARTS_THAT_RENDER for path in (package / part).rglob("*"))
    files = [
        *sorted(path for path in sources if path.suffix in _SOURCE_SUFFIXES),
        *(Path(spec.origin) for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin),
        *(Path(os.path.expanduser(folder)) for folder in _SYSTEM_FOLDERS),  # noqa: PTH111
    ]
    stamps = [sys.version]
    for file in files:
        with suppress(OSError):
            status = file.stat()
            stamps.append(f"{file}:{status.st_mtime_ns}:{status.st_size}")
    return sha256("\n".join(stamps).encode(errors="backslashreplace")).hexdigest()
