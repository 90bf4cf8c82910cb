"""Cuts out a secret that only its wording gives away, as in "(he is secretly a wererat)"."""

import re

from generator.importers.source.draft import SourceEntry

_TELLTALE = re.compile(
    r"\b(?:secretly|in secret|unbeknownst|(?:true|real|secret) identity|in disguise"
    r"|(?:is|are|['’]s|['’]re|(?<=\()) ?(?:really|actually|in truth|in reality) (?:an?|the)"
    r"|(?:s?he|they)(?: is| are|['’]s|['’]re) (?:really|actually)"
    r"|truth is|little do(?:es)? \w+ know"
    r"|no(?:body| one) knows|insgeheim|heimlich|in Wahrheit|in Wirklichkeit|wahre Identität"
    r"|secrètement|en secret|en réalité|à l['’]insu|(?:véritable|vraie) identité"
    r"|secretamente|en secreto|en realidad|verdadera identidad)\b",
    re.I,
)
_RULE = re.compile(
    r"\d ?[dw]\d|\b(?:DC|SG|DD|CD) ?\d|\d ?(?:ft|feet|m)\b|[+-]\d"
    r"|\b(?:saving throw|checks?|(?:dis)?advantage|(?:bonus|an) action|rolls?|targets?|chooses?"
    r"|creatures?|can (?:\w+ )?(?:cast|secretly)|while in disguise"
    r"|Rettungswurf|Vorteil|avantage|sauvegarde|ventaja|salvación)\b",
    re.I,
)
_BRACKET = re.compile(r" ?(?:\((?:[^()]|\([^()]*\)){1,999}+\)|(?<!\[)\[[^\[\]]{1,999}+\](?![(\]]))")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bft\.)(?=\s)|(?=\n[-•*] )")
_CLAUSE = re.compile(r"[,;] | [-–—] |—|(?<=ft\.) ")


def without_telltales(text: str) -> tuple[str, list[SourceEntry]]:
    """What is plainly a rule stays, such as "It secretly chooses a target"."""
    if not _TELLTALE.search(text):
        return text, []
    remarks = []

    def is_cut(words: str) -> bool:
        if (sign := _TELLTALE.search(words)) and not _RULE.search(words):
            remarks.append(SourceEntry(f"{sign[0].strip()}\n{words}", aside="remark"))
            return True
        return False

    def in_the_open(sentence: str) -> str:
        if not (sign := _TELLTALE.search(sentence)) or is_cut(sentence):
            return "" if sign else sentence
        # A rule may end in a secret.
        joints = [joint.start() for joint in _CLAUSE.finditer(sentence, 0, sign.start() + 1)]
        return sentence[: joints[-1]] if joints and is_cut(sentence[joints[-1] :]) else sentence

    text = _BRACKET.sub(lambda bracket: "" if is_cut(bracket[0]) else bracket[0], text)
    return "".join(map(in_the_open, _SENTENCE_END.split(text))).strip(), remarks
