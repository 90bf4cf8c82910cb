"""Numbers as a language other than English writes them."""

from dataclasses import dataclass

# Babel's pattern for each format that a gap may have.
_PATTERNS = {"": "0.###", "g": "0.###", ",": "#,##0", ".0f": "0", ".1f": "0.0", ".2f": "0.00"}
# Not every font has the narrow one.
_NO_BREAK_SPACES = str.maketrans("\u202f", "\u00a0")


@dataclass(frozen=True)
class Number:
    value: float
    language: str

    def __format__(self, spec: str) -> str:
        # Imported here so that English never loads it.
        from babel.numbers import format_decimal, format_percent

        if spec == "+":
            return format(self.value, spec)
        # Python rounds first, so that every language prints the same figure.
        rounded = format(self.value, spec).replace(",", "")
        if spec == ".0%":
            written = format_percent(int(rounded[:-1]) / 100, locale=self.language)
        else:
            written = format_decimal(rounded, _PATTERNS[spec], self.language)
        return written.translate(_NO_BREAK_SPACES)
