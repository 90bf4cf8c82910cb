import pytest
from PIL import Image

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("base: guard\n#" + "x" * 5 * 1024 * 1024, "5 MB", id="file"),
        pytest.param("units: " + "[" * 100_000, "50 deep", id="nesting"),
        pytest.param(BOMB, "aliases", id="aliases"),
        pytest.param("units: &a [*a]", "alias", id="alias of itself"),
        pytest.param("creatures: [{name: A, base: B}, {name: B, base: A}]", "circle", id="circle"),
        pytest.param("{base: guard, copies: 5001}", "5,000", id="copies"),
        pytest.param("[{base: guard, copies: 3000}, {base: orc, copies: 3000}]", "5,000", id="sum"),
        pytest.param("- guard\n" * 5001, "5,000", id="units"),
        pytest.param("{base: guard, set: {hp: 1001d6}}", "1,000", id="dice"),
        pytest.param("base: guard\ntraits: {Oil: 'Deals {damage 1001d6}.'}", "1,000", id="mark"),
        pytest.param("base: guard\nname: " + "x" * 121, "120", id="name"),
    ],
)
def test_input_past_a_limit_is_refused(errors, text, cause):
    assert cause in errors(text)[0]


def test_a_huge_picture_is_refused_unread(errors, tmp_path):
    Image.new("1", (10_001, 10_000)).save(tmp_path / "huge.png")
    [error] = errors("base: guard\nart: huge.png")
    assert "army.yaml:2:" in error
    assert "100 megapixels" in error


def test_a_file_that_is_not_text(muster, tmp_path):
    (tmp_path / "army.yaml").write_bytes(bytes(range(256)))
    assert "not a text file" in muster("check", tmp_path, status=1).stderr
