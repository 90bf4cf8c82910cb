"""Spares WeasyPrint work that it would repeat for every card. What it prints stays the same.

This leans on its internals, so pyproject.toml bounds its version from above.
"""

from collections.abc import Callable, Iterator
from copy import copy
from functools import wraps
from typing import Any

from generator.render.drawn_images import RecordedImage

# The properties that decide how wide a run of text is, and where it breaks.
_OF_TEXT = (
    "font_family", "font_size", "font_style", "font_weight", "font_stretch", "font_kerning",
    "font_feature_settings", "font_variation_settings", "font_variant_ligatures",
    "font_variant_position", "font_variant_caps", "font_variant_numeric", "font_variant_alternates",
    "font_variant_east_asian", "font_language_override", "lang", "direction", "letter_spacing",
    "word_spacing", "white_space", "overflow_wrap", "text_decoration_line", "tab_size",
    "word_break", "hyphens", "hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone",
)  # fmt: skip
_MOST_RUNS = 20_000
# Places in WeasyPrint's tuples: of a rule, and of a line that has been split off.
_PSEUDO_ELEMENT = 3
_REST, _WIDTH = 2, 3


def take_shortcuts(weasyprint: Any) -> None:
    styles, lines = weasyprint.css, weasyprint.layout.inline
    styles.find_style_attributes = _sharing_styles(styles.find_style_attributes)
    lines.split_first_line = _measuring_once(lines.split_first_line)
    weasyprint.draw.draw_background_image = _ungrouped(weasyprint.draw.draw_background_image)


def without_footnotes(weasyprint: Any) -> Any:
    """Its HTML class, less the rules that give every element five styles for notes and a marker."""
    [sheet] = map(copy, weasyprint.HTML._ua_stylesheets(None))
    sheet.matcher = matcher = copy(sheet.matcher)
    of_any, by_tag = matcher.other_selectors, matcher.lower_local_name_selectors
    marker = [rule for rule in of_any if rule[_PSEUDO_ELEMENT] == "marker"]
    matcher.other_selectors = [rule for rule in of_any if not rule[_PSEUDO_ELEMENT]]
    matcher.lower_local_name_selectors = {**by_tag, "li": [*by_tag["li"], *marker]}
    return type("HTML", (weasyprint.HTML,), {"_ua_stylesheets": lambda *_: [sheet]})


def _sharing_styles(find: Callable[..., Iterator[Any]]) -> Callable[..., Iterator[Any]]:
    """Like elements share a computed style only if their declarations are the very same objects.

    So a `style` or `id` on each card would have all that is in it computed anew.
    """

    @wraps(find)
    def find_shared(*arguments: object) -> Iterator[Any]:
        known: dict[object, object] = {}
        for specificity, element, declarations, base_url in find(*arguments):
            key = (*(part.serialize() for part in declarations), *element.attrib.items())
            yield specificity, element, known.setdefault(key, declarations), base_url

    return find_shared


def _measuring_once(split: Callable[..., Any]) -> Callable[..., Any]:
    """Most runs of text are labels, numbers and stock sentences, which come again and again."""
    known: dict[object, Any] = {}

    @wraps(split)
    def split_known(
        text: str, style: Any, context: Any, room: float | None, spacing: float, **options: object
    ) -> Any:
        run = (text, spacing, style.font_config, repr([style[name] for name in _OF_TEXT]))
        line = known.get(run)
        if line is None or (room is not None and line[_WIDTH] > room - 1):
            in_room = (run, room, *options.items())
            if (line := known.get(in_room)) is None:
                line = split(text, style, context, room, spacing, **options)
                if len(known) >= _MOST_RUNS:
                    known.clear()
                known[in_room] = line
                # One that was not broken is the same wherever it fits.
                if line[_REST] is None and line[0].text == text:
                    known[run] = line
        layout = copy(line[0])
        layout.max_width = room
        return layout, *line[1:]

    return split_known


def _ungrouped(draw: Callable[..., None]) -> Callable[..., None]:
    """Each background would be a transparency group, which a flat one has no need of."""

    @wraps(draw)
    def draw_flat(stream: Any, layer: Any, style: Any) -> None:
        is_flat = isinstance(layer.image, RecordedImage) and not layer.unbounded
        if not (is_flat and all(layer.size) and layer.repeat == ("no-repeat", "no-repeat")):
            draw(stream, layer, style)
            return
        (left, top, *_), (across, down) = layer.positioning_area, layer.position
        with stream.artifact(), stream.stacked():
            stream.rectangle(*layer.painting_area)
            stream.clip()
            stream.end()
            stream.transform(e=left + across, f=top + down)
            layer.image.draw(stream, *layer.size, style)

    return draw_flat
