"""Rendering is cut into tasks: values that say everything about the PDF that they make.

So a task can be sent to another process, and its repr can be its key in the cache.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING, Any, Protocol, TypeVar
from zlib import crc32

from generator.render.theme import Theme

if TYPE_CHECKING:
    from generator.render.printer import Printer

T = TypeVar("T")


@dataclass(frozen=True)
class Rendered:
    """`layout` is what the task's planner needs to know of the pages, as JSON data."""

    document: bytes = field(repr=False)
    layout: Any
    warnings: tuple[str, ...] = ()

    @property
    def fingerprint(self) -> str:
        return sha256(self.document + json.dumps(self.layout).encode()).hexdigest()


class Task(Protocol):
    @property
    def theme(self) -> Theme: ...

    def lay_out(self, printer: "Printer") -> tuple[bytes, Any]:
        """The PDF, and its `Rendered.layout`."""


@dataclass(frozen=True)
class PagesTask:
    """One template as a whole PDF, styled by these areas. Its layout is the page count."""

    theme: Theme
    template: str
    areas: tuple[str, ...]
    variables: Mapping[str, object]

    def lay_out(self, printer: "Printer") -> tuple[bytes, int]:
        html = printer.templates.fill(self.template, **self.variables)
        document = printer.lay_out(html, printer.templates.styles(*self.areas, **self.variables))
        return printer.pdf(document), len(document.pages)


def perform(task: Task) -> Rendered:
    # Imported here so that a build from the cache never loads WeasyPrint.
    from generator.render.printer import printer_for

    printer = printer_for(task.theme)
    printer.take_warnings()
    document, layout = task.lay_out(printer)
    return Rendered(document, layout, printer.take_warnings())


def chunks(items: Sequence[T], name_of: Callable[[T], str], usual: int) -> Iterator[tuple[T, ...]]:
    """Runs of about `usual` items, cut at certain names, so that an edit leaves the others be."""
    fewest, most = usual * 2 // 3, usual * 3 // 2
    chunk: list[T] = []
    for item in items:
        chunk.append(item)
        at_border = crc32(name_of(item).encode()) % (usual - fewest) == 0
        if len(chunk) >= most or (len(chunk) > fewest and at_border):
            yield tuple(chunk)
            chunk = []
    if chunk:
        yield tuple(chunk)
