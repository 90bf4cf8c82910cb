"""Lists the translations that are missing, or do not keep what their source says."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message

from generator.rules.core.dice import Dice
from generator.schema.languages import BRACE_FORMAT, LANGUAGES, catalogues_of, forms, keeps_its_gaps
from generator.wording.locale import Locale

_GAP = re.compile(r"\{\w+(?::[^{}]*)?\}")
_KEPT = {
    "marks": re.compile(r"\{ft [\d/]+\}|\$\w+|\*\*|</?\w+>|[†◆►□]|\w+\.pdf"),
    "numbers": re.compile(r"\+?\d+"),
}


def faults_of(language: str) -> Iterator[tuple[Message, str]]:
    die = Locale(language=language).word(Dice(1, 1)).strip("1")
    for catalog in catalogues_of(language):
        yield from faults(catalog, die)


def faults(catalog: Catalog, die: str) -> Iterator[tuple[Message, str]]:
    """`die` is the language's letter for the d of 2d6."""
    for entry in catalog:
        if entry.id and (fault := _fault(entry, die)):
            yield entry, fault


def _fault(entry: Message, die: str) -> str | None:
    if entry.fuzzy or not all(forms(entry.string) or [""]):
        return "it is not translated"
    if BRACE_FORMAT in entry.flags and not keeps_its_gaps(entry):
        return "its gaps differ"
    source = _GAP.sub("", forms(entry.id)[-1])
    for text in (_GAP.sub("", form) for form in forms(entry.string)):
        if _dice(source, "d") != _dice(text, die):
            return "its dice differ"
        for kind, pattern in _KEPT.items():
            if Counter(pattern.findall(source)) != Counter(pattern.findall(text)):
                return f"its {kind} differ"
        if source.startswith("**") != text.startswith("**"):
            return "its **label** must come first"
    return None


def _dice(text: str, die: str) -> Counter[tuple[str, str]]:
    return Counter(re.findall(rf"\b(\d*){die}(\d+)", text))


if __name__ == "__main__":
    for code in LANGUAGES:
        for message, problem in faults_of(code):
            print(f"{code}: {forms(message.id)[0]!r}: {problem}")
