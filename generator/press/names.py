"""File names that sort in order and are safe on every system."""

import re
import unicodedata

# Four bytes a letter at worst, which leaves a name well inside the usual limit of 255.
_MOST_LETTERS = 40


def slug(name: str, otherwise: str) -> str:
    """Letters of any script and digits, in lower case, without accents, joined by hyphens."""
    parts = unicodedata.normalize("NFKD", name).lower()
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", re.sub("['’]", "", plain)))
    return "-".join(words)[:_MOST_LETTERS].rstrip("-") or otherwise


def serial(number: int, count: int) -> str:
    return str(number).zfill(max(3, len(str(count))))
