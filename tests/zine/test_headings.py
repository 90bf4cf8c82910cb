from tests.pdfs import page_texts


def test_rules_with_no_heading_above_get_one_in_the_contents(muster, army, tmp_path):
    zine = army("::contents\n\n# Play\n\nRead on.\n\n::rules column", "zine.md")
    muster("zine", zine, "-o", tmp_path)
    _, contents, rules, *_ = page_texts(tmp_path / "screen.pdf")
    assert "Column Rules" in contents
    assert "Read on. Column Rules A unit" in rules
