"""The labels, the key and the scale of a battle's map."""

from collections.abc import Iterable
from dataclasses import replace

from generator.army.terrain import BattleMap, MapFeature, Zone
from generator.battle.deployment import Post
from generator.messages import (
    Message,
    all_of,
    in_a_row,
    phrase,
    phrase_as,
    phrase_count,
    sentences,
)
from generator.rules.core.distances import FEET_PER_INCH
from generator.wording.locale import Locale
from generator.wording.phrases import Line, labelled

HEADING = phrase("The field")
GM_HEADING = phrase("The field: for the GM alone")

_KINDS = {
    "hill": phrase_as("on a map", "Hill"),
    "rough": phrase_as("on a map", "Rough ground"),
    "river": phrase_as("on a map", "River"),
    "water": phrase_as("on a map", "Water"),
    "road": phrase_as("on a map", "Road"),
    "bridge": phrase_as("on a map", "Bridge"),
    "woods": phrase_as("on a map", "Woods"),
    "building": phrase_as("on a map", "Building"),
    "wall": phrase_as("on a map", "Wall"),
    "tower": phrase_as("on a map", "Tower"),
    "gate": phrase_as("on a map", "Gate"),
    "objective": phrase_as("on a map", "Objective"),
}
_EDGES = {
    "north": phrase("at the north edge"),
    "east": phrase("at the east edge"),
    "south": phrase("at the south edge"),
    "west": phrase("at the west edge"),
}


def feature_name(feature: MapFeature, locale: Locale) -> str:
    return feature.name or locale.word(_KINDS[feature.kind])


def feature_label(feature: MapFeature, locale: Locale) -> Line:
    """Its name, and what sets it apart from what the players see."""
    return feature_name(feature, locale), _remark((feature.arrives,), feature.secret, locale)


def is_labeled(feature: MapFeature) -> bool:
    hidden = feature.secret or feature.arrives > 1
    return bool(feature.name or feature.text or hidden or feature.kind == "objective")


def post_label(post: Post, locale: Locale) -> Line:
    return locale.word(post.zone.name), _remark(post.rounds, post.secret, locale)


def ground_rules(features: Iterable[MapFeature], locale: Locale) -> list[Line]:
    """Features of one name and rule are given once."""
    lines = ((f"{feature_name(f, locale)}.", locale.text(f.text)) for f in features if f.text)
    return list(dict.fromkeys(lines))


def deployment(posts: Iterable[Post], locale: Locale) -> list[Line]:
    lines = []
    for post in posts:
        name, remark = post_label(post, locale)
        zone = post.zone
        where = place_of(zone, locale)
        if zone.edge:
            depth = length(min(zone.size.real, zone.size.imag), locale)
            where = locale.phrase("{place}, up to {depth} in", place=where, depth=depth)
        elif zone.size:
            where = locale.phrase(
                "{place}, in a zone {size}", place=where, size=_sides(zone.size, locale)
            )
        label = locale.word(labelled(name, "")).strip()
        lines.append((label, f"{remark}, {where}." if remark else f"{where}."))
    return lines


def place_of(zone: Zone, locale: Locale) -> str:
    if zone.edge:
        return locale.word(_EDGES[zone.edge])
    across, down = (length(inches, locale) for inches in (zone.middle.real, zone.middle.imag))
    return locale.phrase("at {across} across, {down} down", across=across, down=down)


def scale_note(plan: BattleMap, square: int, locale: Locale) -> str:
    if plan.size is None:
        return ""
    table, ground = replace(locale, on_table=True), locale.of()
    size = phrase("The table is {size}, and north is up.", size=_sides(plan.size, table))
    if plan.picture or plan.gm_picture:
        scale, square = phrase("{on_table} stands for {on_ground}."), 1
    else:
        scale = phrase("A square is {on_table}, or {on_ground}.")
    scale = scale.filled(on_table=length(square, table), on_ground=length(square, ground))
    return locale.word(sentences(size, scale))


def _remark(rounds: tuple[int, ...], secret: bool, locale: Locale) -> str:
    when = phrase_count(
        "round {numbers}", "rounds {numbers}", count=len(rounds), numbers=all_of(rounds)
    )
    return locale.word(
        in_a_row(filter(None, (rounds != (1,) and when, secret and phrase("secret"))))
    )


def _sides(size: complex, locale: Locale) -> Message:
    return phrase(
        "{width} by {depth}", width=length(size.real, locale), depth=length(size.imag, locale)
    )


def length(inches: float, locale: Locale) -> str:
    return locale.feet(inches * FEET_PER_INCH).replace(" ", "\u00a0")
