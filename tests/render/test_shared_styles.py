import pytest

from generator.render.engine.printer import printer_for
from generator.render.engine.theme import load_theme

CASES = {
    "a style": ('<p style="color: red">A</p>', "p.x, body p { color: blue }"),
    "a class of its own": ('<p class="x" style="margin: 0">A</p>', ".x { color: blue }"),
    "an important rule": ('<p style="color: red">A</p>', "p { color: blue !important }"),
    "a variable": ('<div style="--c: red"><p>A</p></div>', "p { color: var(--c) }"),
    "an id": ('<p id="room">A</p>', ""),
    "a styled id": ('<p id="room">A</p>', "#room { color: blue }"),
    "an id as an attribute": ('<p id="room">A</p>', "[id^=ro] { color: blue }"),
    "a style as an attribute": ('<p style="margin: 0">A</p>', "[style] { color: blue }"),
    "a whole class attribute": ('<p class="x" id="a">A</p>', "[class=x] { color: blue }"),
    "a stray brace": ('<p style="color: red } p { margin: 9pt">A</p><p>B</p>', ""),
    "the page's own styles": ('<style>p.x{color:blue}</style><p class=x style="color:red">A', ""),
    "an SVG": ('<svg width="9" height="9"><rect width="9" height="9" style="fill:red"/></svg>', ""),
    "the last child": ('<p style="margin: 0">A</p>', "body:last-child { color: blue }"),
}


@pytest.mark.parametrize(("body", "css"), CASES.values(), ids=CASES)
def test_sharing_styles_changes_no_page(body, css):
    printer = printer_for(load_theme("banner"))
    html = f'<section style="break-before: page">{body}</section>' * 2
    plain, shared = (printer.lay_out(html, [css], repetitive) for repetitive in (False, True))
    assert [page.anchors for page in shared.pages] == [page.anchors for page in plain.pages]
    assert printer.pdf(shared) == printer.pdf(plain)
