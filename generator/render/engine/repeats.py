"""Stores a PDF's repeated parts once.

WeasyPrint makes a group, with resources of its own, for every background image. A card has about
ten, and in a large deck they would be most of what the press holds in memory.
"""

from typing import Any


def merge_repeats(_document: object, pdf: Any) -> None:
    """A finisher for `write_pdf`. What is no longer used stays, but the press does not copy it."""
    parts = {part.reference: part for part in pdf.objects}
    first: dict[bytes, bytes] = {}

    def merged(reference: bytes) -> bytes:
        return first.setdefault(parts[reference].data, reference)

    def set_apart(value: Any) -> bytes:
        if value.data not in first:
            pdf.add_object(value)
            first[value.data] = value.reference
        return first[value.data]

    # All pages have the same resources.
    drawn = parts[parts[pdf.page_references[0]]["Resources"]]["XObject"]
    for name, reference in drawn.items():
        group = parts[reference]
        if "Group" in group.extra:
            gradients = parts[group.extra["Resources"]]["Shading"]
            gradients.update({key: merged(gradient) for key, gradient in gradients.items()})
            group.extra["Resources"] = merged(group.extra["Resources"])
            group.extra.update({key: set_apart(group.extra[key]) for key in ("BBox", "Group")})
            # Or it would be packed twice. The press packs those that it copies.
            group.compress = False
            drawn[name] = merged(reference)
            if drawn[name] != reference:
                group.stream = []
