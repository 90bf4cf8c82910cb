"""Tells which paragraphs of a stat block are its traits and actions, and where lore begins."""

from dataclasses import replace

from generator.importers.formats.labels import heading_of, section_of
from generator.importers.formats.page import Line
from generator.importers.formats.paragraphs import Paragraph, paragraphs_of
from generator.importers.languages.detection import language_of
from generator.importers.languages.language import ENGLISH, Language
from generator.importers.prose.legendary import is_introduction
from generator.importers.prose.markup import RULES_TALK
from generator.importers.source.draft import SOLO_SECTIONS, FeatureText, Section


def read_body(
    lines: list[Line], first_section: Section = "traits", language: Language = ENGLISH
) -> tuple[list[FeatureText], list[Line]]:
    """The passages, and the lines that only introduce them. The ledger finds what is neither.

    `language` is that of its labels, for lines that are too short to tell.
    """
    lines = [line if heading_of(line) else line.as_typed for line in lines]
    paragraphs = paragraphs_of(lines, language_of(" ".join(line.text for line in lines), language))
    # Lore can only begin after the last heading, attack or save, and never inside a box.
    last_sure = max((at for at, p in enumerate(paragraphs) if p.is_surely_rules), default=-1)
    found: list[tuple[Section, Paragraph]] = []
    stock: list[Line] = []
    section: Section | None = first_section
    is_under_name = False
    for at, paragraph in enumerate(paragraphs):
        if heading_of(paragraph.line) is not None:
            section, is_under_name = section_of(paragraph.line), False
            stock += [paragraph.line] if section else []
            if section and is_introduction(paragraph.line.text):
                found.append((section, replace(paragraph, texts=[paragraph.line.text])))
        elif (
            at > last_sure >= 0
            and section not in ("traits", *SOLO_SECTIONS)
            and paragraph.is_footer
        ):
            break
        elif paragraph.is_aside:
            section, is_under_name = None if "variant" in paragraph.name.lower() else section, False
        elif not section or paragraph.is_stray:
            continue
        elif paragraph.name:
            found.append((paragraph.badge or section, paragraph))
            stock += paragraph.lines[:1] if paragraph.badge else []
            is_under_name = True
        elif section in SOLO_SECTIONS and (not is_under_name or paragraph.line.is_item):
            # An introduction, or one of a list of lair actions, which have no names.
            found.append((section, paragraph))
            is_under_name = section != "legendary_actions" and paragraph.line.is_item
        elif not is_under_name:
            continue
        elif at < last_sure or paragraph.line.depth or RULES_TALK.search(paragraph.english):
            found[-1][1].texts.extend(paragraph.texts)
        else:
            break
    items = {line.text for line in lines if line.is_item}

    def listed(texts: list[str]) -> str:
        return "\n".join(
            f"• {text}" if at and text in items else text for at, text in enumerate(texts)
        )

    return [
        FeatureText(kind, p.name, listed(p.texts), p.line.number, notes=tuple(p.notes))
        for kind, p in found
    ], stock
