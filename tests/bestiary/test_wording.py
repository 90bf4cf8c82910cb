import re
from string import Template

from generator.bestiary.creatures import all_creatures
from generator.bestiary.data_files import folder_of, read_table
from generator.bestiary.wording import wordings
from generator.rules.marks import resolve_marks
from generator.rules.measures import Measure


def uses_in(value):
    if isinstance(value, dict) and "use" in value:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from uses_in(item)


def texts():
    for base in all_creatures():
        yield from filter(
            None,
            [
                base.languages,
                base.multiattack and base.multiattack.text,
                *(feature.text for feature in base.features().all()),
                *(attack.on_hit for attack in base.attacks),
                *(text for area in base.areas for text in (area.area, area.text)),
            ],
        )


def test_every_wording_and_every_parameter_is_used():
    files = [folder_of(2014) / "weapons.yaml", *(folder_of(2014) / "creatures").iterdir()]
    uses = [use for file in files for use in uses_in(read_table(file))]
    assert {use["use"] for use in uses} == set(wordings(2014))
    for use in uses:
        assert set(use) == {"use", *Template(wordings(2014)[use["use"]]).get_identifiers()}


def test_every_distance_is_marked():
    unmarked = re.compile(r"(?<!\{)\b(?:ft|feet|foot|inch|inches)\b")
    assert [text for text in texts() if unmarked.search(text)] == []


def test_no_mark_or_parameter_is_left_in_print():
    printed = [Measure().text(resolve_marks(text)) for text in texts()]
    assert [text for text in printed if re.search(r"[{}$]", text)] == []
