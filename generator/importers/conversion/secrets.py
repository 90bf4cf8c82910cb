"""Takes a GM's remarks out of a draft, whichever format it came from."""

from dataclasses import replace

from generator.importers.languages.secrets import is_secret_name, without_marker
from generator.importers.prose.design_remarks import without_design_remarks
from generator.importers.prose.gm_remarks import without_gm_remarks
from generator.importers.prose.lore import is_lore
from generator.importers.prose.markup import STRUCK, struck_words
from generator.importers.prose.tags import secret_tag_in, untagged
from generator.importers.prose.telltales import without_telltales
from generator.importers.prose.updates import UPDATE_LABEL
from generator.importers.source.draft import Data, MonsterDraft, SourceEntry

_PRINTED = (
    "name", "size", "type", "tag", "alignment", "ac", "speed", "saves", "skills", "senses",
    "languages", "resistances", "immunities", "vulnerabilities", "condition_immunities", "cr",
    "source", "initiative", "proficiency",
)  # fmt: skip


def without_secrets(draft: MonsterDraft) -> MonsterDraft:
    ledger = list(draft.ledger)

    def in_the_open(text: str, line: int | None = None) -> str:
        struck = map(struck_words, STRUCK.finditer(text))
        ledger.extend(SourceEntry(words, line, aside="struck") for words in struck)
        kept, remarks = without_gm_remarks(STRUCK.sub("", text))
        kept, telltales = without_telltales(kept)
        kept, second_thoughts = without_design_remarks(kept)
        ledger.extend(replace(one, line=line) for one in (*remarks, *telltales, *second_thoughts))
        return kept

    # A monster that is secret as a whole still needs its name.
    name, marker = without_marker(draft.name)
    if tag := secret_tag_in(name) or marker:
        ledger.append(SourceEntry(tag, aside="secret note"))
        draft = replace(draft, name=untagged(name))
    figures: Data = {key: in_the_open(getattr(draft, key)) for key in _PRINTED}
    # Hit points are corrected by rules of their own, which go by the label.
    figures["hp"] = in_the_open(f"HP {draft.hp}").removeprefix("HP").lstrip()
    figures["name"] = figures["name"] or draft.name
    figures["scores"] = {key: in_the_open(cell).strip() for key, cell in draft.scores.items()}
    passages = []
    for passage in draft.passages:
        tag = secret_tag_in(passage.name) or without_marker(passage.name)[1]
        if tag or is_secret_name(passage.name):
            label = tag or passage.name.strip(" .:*_")
            ledger.append(SourceEntry(f"{label}\n{passage.text}", passage.line, aside="remark"))
        elif UPDATE_LABEL.fullmatch(label := passage.name.strip(" .:*_")):
            ledger.append(SourceEntry(f"{label}: {passage.text}", passage.line, aside="update"))
        elif is_lore(passage.name, passage.text):
            ledger.append(SourceEntry(passage.name.rstrip(".:"), passage.line, aside="section"))
        else:
            told = len(ledger)
            text = in_the_open(passage.text, passage.line)
            # With all its text hidden, its name would still give it away.
            if not text.strip(" .\n") and any(one.aside == "remark" for one in ledger[told:]):
                continue
            shown = in_the_open(passage.name, passage.line) or passage.name
            passages.append(replace(passage, name=shown, text=text))
    return replace(draft, passages=passages, ledger=ledger, **figures)
