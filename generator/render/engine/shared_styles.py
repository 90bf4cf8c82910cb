"""Lets alike elements share one computed style, which spares WeasyPrint much of its work.

It shares none with an element that has a `style` or an `id`, nor with anything inside that one.
"""

import re
from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement

# Such text means the same in a rule as in an attribute.
_PLAIN_STYLE = re.compile(r"""[^{}\[\]()"'\\*@]*""")
_BY_ATTRIBUTE = re.compile(r"\[\s*(?:id|style|class)\b")
_PLAIN_ID = re.compile(r"[\w-]+")


def share_styles(root: Element, css: Sequence[str]) -> None:
    """Turns the attributes that recur into classes.

    Their rules are the page's own, and so overrule the `css` as the attributes did.
    """
    selectors = "".join(css)
    has_own_rules = any(element.tag in ("style", "link") for element in root.iter())
    if has_own_rules or _BY_ATTRIBUTE.search(selectors):
        return
    movable = {element: _declarations(element, selectors) for element in root.iter()}
    counts = Counter(text for found in movable.values() for text in found.values())
    classes: dict[str, str] = {}
    for element, found in movable.items():
        for attribute, text in found.items():
            if counts[text] > 1:
                name = classes.setdefault(text, f"muster-{len(classes)}")
                element.set("class", f"{element.get('class', '')} {name}")
                del element.attrib[attribute]
    # The first child is the head.
    rules = (f".{name} {{{text}}}" for text, name in classes.items())
    SubElement(root[0], "style").text = "\n".join(rules)


def _declarations(element: Element, selectors: str) -> dict[str, str]:
    """What each of its attributes says, in CSS. The elements of an SVG are not WeasyPrint's."""
    found: dict[str, str] = {}
    if not isinstance(element.tag, str) or element.tag.startswith("{"):
        return found
    style, name = element.get("style"), element.get("id")
    if style and _PLAIN_STYLE.fullmatch(style):
        found["style"] = style
    if name and _PLAIN_ID.fullmatch(name) and f"#{name}" not in selectors:
        found["id"] = f'-weasy-anchor: "{name}"'
    return found
