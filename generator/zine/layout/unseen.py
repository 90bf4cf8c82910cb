"""Hides the small twin of a drop cap, which keeps its word whole for searching and copying."""

import re
from io import BytesIO

from generator.press.document import open_pdf

# CSS cannot ask for text that is not painted, so base.css marks it with the color #010203.
_MARKED_TEXT = re.compile(
    rb"^(0\.0039\d* 0\.0078\d* 0\.0117\d* rg\n.*?)(^\[[^\n]*TJ)$", re.M | re.S
)


def with_twins_unseen(document: bytes) -> bytes:
    with open_pdf(document) as pdf:
        for page in pdf.pages:
            drawing = page.obj.Contents
            drawing.write(_MARKED_TEXT.sub(rb"\g<1>3 Tr\n\2\n0 Tr", drawing.read_bytes()))
        output = BytesIO()
        pdf.save(output, deterministic_id=True)
    return output.getvalue()
