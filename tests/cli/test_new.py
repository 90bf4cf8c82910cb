import os

import pytest

UNITS = "units:\n  - base: guard\n"


@pytest.mark.skipif(os.name != "posix", reason="needs modes")
def test_the_file_keeps_its_mode_and_hard_links(muster, army, tmp_path):
    path = army(UNITS)
    path.chmod(0o600)
    muster("new", "orc", "--to", path)
    (tmp_path / "twin.yaml").hardlink_to(path)
    muster("new", "ogre", "--to", path)
    assert path.stat().st_mode & 0o777 == 0o600
    assert muster("check", tmp_path / "twin.yaml").stdout == "No errors in 3 units.\n"


def test_a_read_only_file_is_refused(muster, army):
    path = army(UNITS)
    path.chmod(0o444)
    assert "read-only" in muster("new", "orc", "--to", path, status=1).stderr
    assert path.read_text() == UNITS


@pytest.mark.parametrize("name", ["army.csv", "army.XLSX", "zine.md"])
def test_yaml_goes_into_no_other_kind_of_file(muster, tmp_path, name):
    assert ".yaml file" in muster("new", "orc", "--to", tmp_path / name, status=1).stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("before", "name"),
    [
        ("system: column\nunits:\n  - base: guard\n", "Guards"),
        (
            "# Elsewhere is in another file.\nunits:\n  - {base: GUARD, faction: Elsewhere}\n",
            "guard unit",
        ),
        ("creatures: [{name: Ox, ac: 9, hp: 9}]\nunits:\n  - {base: ox, system: column}\n", "Oxen"),
    ],
)
def test_a_name_that_another_unit_derives_is_refused(muster, army, before, name):
    path = army(before)
    said = muster("new", "guard", "--name", name, "--to", path, status=1).stderr
    assert said == f"{path}:3: error: There is already a unit called '{name}'. Give --name.\n"
    assert path.read_text() == before
