"""An ISBN as the bars of an EAN-13."""

import re

_ODD = (
    "0001101", "0011001", "0010011", "0111101", "0100011",
    "0110001", "0101111", "0111011", "0110111", "0001011",
)  # fmt: skip
# An ISBN's first digit is 9, which is written as the parity of the next six.
_EVEN_PLACES = (1, 2, 4)
_INVERTED = str.maketrans("01", "10")


def isbn_digits(typed: str) -> str | None:
    """None if it is no ISBN-13."""
    digits = re.sub(r"[\s\-‐-–]", "", typed)
    if not re.fullmatch(r"97[89][0-9]{10}", digits):
        return None
    total = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits))
    return None if total % 10 else digits


def bars(isbn: str) -> tuple[tuple[int, int], ...]:
    """The start and width of each, in a row of 95 modules."""
    codes = [_ODD[int(digit)] for digit in (isbn_digits(isbn) or "")[1:]]
    left = (
        code.translate(_INVERTED)[::-1] if place in _EVEN_PLACES else code
        for place, code in enumerate(codes[:6])
    )
    row = f"101{''.join(left)}01010{''.join(codes[6:]).translate(_INVERTED)}101"
    return tuple((bar.start(), len(bar[0])) for bar in re.finditer("1+", row))
