"""The marks by which a writer withdraws a trait or an action, and keeps its line."""

import re

_GONE = (
    r"(?:removed|cut|unused|not used|dropped|deleted|scrapped|retired|obsolete|deprecated"
    r"|disabled|old(?: version)?)"
)
# Not "(removed after a long rest)", which is a rule.
_WHEN = r"(?: (?:after|in|since) (?:the |last )?(?:session|playtest|v\d)[^()\[\]\n]{0,20}| for now)"
WITHDRAWN = re.compile(
    rf"[(\[]{_GONE}(?:{_WHEN}|, (?:too|OP)\b[^()\[\]\n]{{0,30}})?!?[)\]]"
    r"|(?-i:\b(?:REMOVED|UNUSED)\b(?! [A-Z]{2}))| [-–—] (?:removed|cut|unused)\.?$"
    r"|\b(?:not using (?:this|it)(?: one)? any ?more|no longer (?:used|using this)(?=[.)\]]|$))",
    re.I,
)
