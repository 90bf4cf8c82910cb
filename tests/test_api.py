import pytest
import yaml

import generator
from tests.pdfs import page_sizes


def test_the_public_names():
    assert generator.__all__ == ["Army", "MusterError", "army_json", "load_army", "write_pdfs"]
    assert all(getattr(generator, name).__doc__ for name in generator.__all__)


def test_load_derive_and_write(army, tmp_path):
    loaded = generator.load_army(str(army("base: guard")))
    assert generator.army_json(loaded)["units"][0]["hp"] == 110
    cards, reference = generator.write_pdfs(loaded, tmp_path, card="poker", layout="pages")
    assert (page_sizes(cards), reference.name) == ([(180, 252)] * 2, "reference.pdf")


def test_errors_are_raised_with_their_places(army):
    with pytest.raises(generator.MusterError, match="paper"):
        generator.write_pdfs(generator.load_army(army("base: guard")), paper="a3")
    with pytest.raises(generator.MusterError) as raised:
        generator.load_army([army("\n\nname: A\nbase: gaurd")])
    assert [problem.place.line for problem in raised.value.problems] == [2]


def test_the_json_can_go_to_any_library(army):
    data = generator.army_json(generator.load_army(army("base: guard")))
    assert yaml.safe_load(yaml.safe_dump(data)) == data
