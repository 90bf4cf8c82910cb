"""Every built-in base on its card: no text is lost, and little of it leaves the front."""

import json
from collections import defaultdict
from dataclasses import dataclass, replace
from statistics import mean

import pytest

from generator import army_json, load_army
from generator.art.paint.drawing import Drawing, Layer
from generator.bestiary.bestiary import bestiary_of
from generator.render.cards import task
from generator.render.cards.extras import whole_deck
from generator.render.engine import drawn_images
from generator.render.engine.printer import anchor_box
from generator.render.engine.theme import load_theme
from generator.runtime.task_runner import TaskRunner
from generator.schema.sizes import BLEED, CARDS
from tests.pdfs import letters_by_page, squeezed
from tests.units import texts

pytestmark = pytest.mark.slow

FORMATS = [(card, style) for style in ("table", "portrait") for card in ("tarot", "poker")]
FIELDED = {"swarm": {"system": "swarm"}, "column": {"system": "column"}, "solo": {"solo": True}}
USUAL_FACES = {"table": 1, "portrait": 2}
# Of the bases that can be swarm units, the share that may need more.
MOST_SPILL = {
    (2014, "swarm", "tarot", "table"): 0.15,
    (2014, "swarm", "poker", "table"): 0.5,
    (2014, "column", "poker", "table"): 0.4,
    (2014, "swarm", "poker", "portrait"): 0.07,
    (2014, "column", "poker", "portrait"): 0.07,
}
LEAST_ART = {"tarot": 0.4, "poker": 0.27}
BLANK = drawn_images._DrawnImage(Drawing(1, 1, Layer(())))
DEFENSES = ("resistances", "immunities", "vulnerabilities")


@dataclass(frozen=True)
class Run:
    """Some text on a line, in points from the top left of the bleed."""

    text: str
    size: float
    left: float
    right: float
    baseline: float
    part: str | None


def can_swarm(creature):
    return creature.size not in ("Huge", "Gargantuan") and "swarm" not in creature.type


def runs(box, part=None):
    """`part` is "item" within an attack or a paragraph, and "track" within the track."""
    element = {} if box.element is None else box.element.attrib
    part = "item" if (box.style["anchor"] or "").startswith("item-") else part
    part = "track" if element.get("class", "").startswith("track") else part
    if getattr(box, "text", "").strip():
        figures = (box.style["font_size"], box.position_x, box.position_x + box.width)
        in_points = (round(0.75 * n, 2) for n in (*figures, box.position_y + box.baseline))
        yield Run(box.text, *in_points, part)
    for child in getattr(box, "children", ()):
        yield from runs(child, part)


def wanted(unit):
    attacks = unit["attacks"]
    damage = [part for a in attacks for part in (*a["damage"], *(a["damage_at_half"] or ()))]
    features = {name: text for name, text in texts(unit).items() if name != "Unit"}
    return [
        *(name.partition(" (")[0] for name in features),
        *features.values(),
        *(action["text"] for action in unit["legendary_actions"]),
        *(words for attack in attacks for words in (attack["name"], attack["on_hit"] or "")),
        *(words for part in damage for words in (part["dice"], part["type"] or "")),
        *(name for kind in DEFENSES for name in unit[kind]),
        *(name.capitalize() for name in unit["senses"]),
    ]


def army_of(army, edition, kind, bases):
    units = [{"base": base.name, "faction": "A", **FIELDED[kind]} for base in bases]
    return army(json.dumps({"edition": edition, "factions": ["A"], "units": units}))


@pytest.fixture
def art_heights():
    """Of each front that is laid out: from the name's plate down to the text."""
    return []


@pytest.fixture
def faces_of(army, monkeypatch, art_heights):
    """Lays bases out and checks them, with no pictures or PDF. Returns the faces each takes."""
    seen = defaultdict(list)
    keep = task._Book.keep

    def noting(book, page, html):
        seen[html] = list(runs(page._page_box))
        if 'class="face front' in html:
            art_heights.append(anchor_box(page, "body")[1] - book.card.art_top)
        return keep(book, page, html)

    monkeypatch.setattr(task._Book, "keep", noting)
    monkeypatch.setattr(task._Book, "pdf", lambda book: b"")
    monkeypatch.setattr(drawn_images.Images, "__contains__", lambda *_: True)
    monkeypatch.setattr(drawn_images.Images, "__getitem__", lambda *_: BLANK)

    def lay_out(edition, kind, bases, card, style):
        loaded = load_army(army_of(army, edition, kind, bases))
        settings = replace(loaded.print_settings, card=CARDS[card], style=style)
        deck = whole_deck(loaded, settings, load_theme("banner"))
        with TaskRunner(None, parallel=False) as runner:
            [results] = runner.run(deck.tasks)
        assert runner.warnings == []
        cards = [card for result in results for card in result.layout["cards"]]
        for unit, made in zip(army_json(loaded)["units"], cards, strict=True):
            faces = [seen.pop(face["html"]) for face in made["faces"]]
            assert_whole(unit, faces, deck.card, '<p id="item' in made["faces"][0]["html"])
        return [len(made["faces"]) for made in cards]

    return lay_out


def assert_whole(unit, faces, card, front_has_paragraphs):
    for face in faces:
        edge = 2 * BLEED
        foot = min((r.baseline - r.size for r in face if r.part == "track"), default=card.height)
        for run in face:
            assert edge <= run.left < run.right <= card.width - edge + 2, (unit["name"], run)
            assert edge < run.baseline <= card.height - edge, (unit["name"], run)
            assert run.size >= (7 if run.part == "item" else 6), (unit["name"], run)
            assert run.part != "item" or run.baseline < foot, (unit["name"], run)
    printed = [squeezed("".join(r.text for r in face if r.part == "item")) for face in faces]
    whole = "".join(printed).replace("□", "")
    assert [text for text in wanted(unit) if squeezed(text) not in whole] == [], unit["name"]
    # An attack leaves the front only when nothing else is left to go.
    if front_has_paragraphs:
        overleaf = [a["name"] for a in unit["attacks"] if squeezed(a["name"]) not in printed[0]]
        assert overleaf == [], unit["name"]


@pytest.mark.parametrize(("card", "style"), FORMATS)
@pytest.mark.parametrize("kind", FIELDED)
@pytest.mark.parametrize("edition", [2014, 2024])
def test_every_base_keeps_its_text_and_most_keep_to_one_face(
    faces_of, art_heights, edition, kind, card, style
):
    bases = [base for base in bestiary_of(edition).creatures if kind != "swarm" or can_swarm(base)]
    counts = faces_of(edition, kind, bases, card, style)
    spills = [n > USUAL_FACES[style] for b, n in zip(bases, counts, strict=True) if can_swarm(b)]
    print(f"{edition} {kind} {card} {style}: {sum(spills)} of {len(spills)} run over")
    share = mean(art_heights) / CARDS[card].height
    print(f"The picture has {share:.1%} of the face")
    assert share >= LEAST_ART[card]
    assert sum(spills) <= MOST_SPILL.get((edition, kind, card, style), 1) * len(spills)


@pytest.mark.parametrize(
    ("turn", "theme", "kind"),
    [(0, "banner", "solo"), (1, "parchment", "swarm"), (2, "ink", "column"), (3, "dusk", "swarm")],
)
def test_a_sample_of_finished_cards_stays_in_the_safe_zone(
    muster, army, tmp_path, turn, theme, kind
):
    path = army_of(
        army, 2014, kind, [b for b in bestiary_of(2014).creatures if can_swarm(b)][turn::6]
    )
    flags = ("--theme", theme, "--card", "poker", "--layout", "pages", "--make", "cards")
    assert "warning" not in muster("build", path, "-o", tmp_path, *flags).stderr
    letters = [letter for page in letters_by_page(tmp_path / "cards.pdf") for letter in page]
    size = CARDS["poker"]
    assert min(letter.size for letter in letters) >= 6
    assert all(x.left >= BLEED and x.right <= size.width - BLEED for x in letters)
    assert all(x.bottom >= BLEED and x.top <= size.height - BLEED for x in letters)
    printed = squeezed("".join(letter.text for letter in letters)).replace("\x02", "-")
    for unit in army_json(load_army(path))["units"]:
        assert all(squeezed(attack["name"]) in printed for attack in unit["attacks"])
