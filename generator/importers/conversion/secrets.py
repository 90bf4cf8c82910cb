"""Takes a GM's remarks out of a draft, whichever format it came from."""

from dataclasses import replace

from generator.importers.languages.secrets import is_secret_name
from generator.importers.prose.gm_remarks import without_gm_remarks
from generator.importers.source.draft import Data, MonsterDraft, SourceEntry

_PRINTED = (
    "name", "size", "type", "tag", "alignment", "ac", "hp", "speed", "saves", "skills", "senses",
    "languages", "resistances", "immunities", "vulnerabilities", "condition_immunities", "cr",
    "source",
)  # fmt: skip


def without_secrets(draft: MonsterDraft) -> MonsterDraft:
    ledger = list(draft.ledger)

    def in_the_open(text: str, line: int | None = None) -> str:
        kept, remarks = without_gm_remarks(text)
        ledger.extend(SourceEntry(f"{r.label}\n{r.text}", line, aside="callout") for r in remarks)
        return kept

    figures: Data = {key: in_the_open(getattr(draft, key)) for key in _PRINTED}
    # A monster that is secret as a whole still needs its name.
    figures["name"] = figures["name"] or draft.name
    passages = []
    for passage in draft.passages:
        if is_secret_name(passage.name):
            label = passage.name.rpartition("(")[2].strip(" ).:*_")
            ledger.append(SourceEntry(f"{label}\n{passage.text}", passage.line, aside="callout"))
        else:
            passages.append(replace(passage, text=in_the_open(passage.text, passage.line)))
    return replace(draft, passages=passages, ledger=ledger, **figures)
