"""Every figure can be drawn, fills its window, and prints as its theme promises."""

import re
from dataclasses import asdict, replace
from io import BytesIO
from itertools import pairwise
from typing import get_args

import pikepdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageColor, ImageStat
from pydantic import TypeAdapter

from generator.art.paint.arms import Arms
from generator.art.paint.pigments import USUAL
from generator.art.paint.stencils import DATA, cutout
from generator.art.scene import lone_figure, portrait, scene
from generator.art.scenery.grounds import COUNTRIES
from generator.art.scenery.setting import Viewpoint, ground_of, setting_of, variants_in_a_row
from generator.art.scenery.views import view_for
from generator.art.troops.assembly import posed
from generator.art.troops.host import HostMember, host
from generator.art.troops.staging import GRID, Stage
from generator.bestiary.figures import Body, Figure, Ground, bodies, grips, usual_figure

STYLES = ("color", "woodcut", "line", "backlit")
TAROT, POKER, PORTRAIT = (216, 185, 38, 9), (198, 100, 36, 9), (216, 290, 38, 9)
RIDERS = Figure("scout", "longbow", "griffon", seed="riders")


def arms(*cast, color="#27508a"):
    return Arms("City Watch", color, "tower", cast)


def printed(drawing, scale=2):
    pdf, file = pikepdf.new(), BytesIO()
    page = pdf.add_blank_page(page_size=(drawing.width, drawing.height))
    page.Contents = pdf.make_stream(f"1 0 0 -1 0 {drawing.height} cm ".encode() + drawing.pdf)
    pdf.save(file)
    return pypdfium2.PdfDocument(file.getvalue())[0].render(scale=scale).to_pil().convert("RGB")


def shown(drawing, scale=2):
    png = resvg_py.svg_to_bytes(svg_string=drawing.svg, zoom=scale, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(png)))


def difference(a, b):
    return sum(ImageStat.Stat(ImageChops.difference(a, b)).mean) / 3


def ink_share(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def test_the_catalogue_and_the_files_agree():
    drawings = {file.stem for file in (DATA / "bodies").iterdir()}
    assert drawings == {body.drawing for body in bodies().values()}
    assert len(drawings) >= 100
    gear = {file.stem.replace("-", " ") for file in (DATA / "gear").iterdir()}
    assert gear == {*grips(), "shield", "banner"}
    assert set(COUNTRIES) == set(get_args(Ground))
    for body in bodies().values():
        drawn = cutout(f"bodies/{body.drawing}", frozenset([*body.facts, "swing"]))
        assert body.hands == bool(drawn.anchor("hand")), body.name
        assert body.weapon in (None, *grips()), body.name
        assert body.ground in COUNTRIES, body.name
        assert {piece.role for piece in drawn.pieces} | set(body.colors) <= set(USUAL), body.name


def test_files_keep_to_the_svg_that_is_read():
    for file in DATA.rglob("*.svg"):
        text = file.read_text()
        assert set(re.findall(r"<(\w+)", text)) <= {"svg", "style", "g", "path", "use"}, file
        assert not re.search(r' d="[^"]*[^-MLCZ\d. "]', text), file
        assert not re.search(r'transform="(?!matrix)', text), file


@pytest.mark.parametrize("window", [TAROT, POKER, PORTRAIT])
def test_every_subject_is_large_and_its_head_is_clear_of_the_edges(window):
    width, height, top, bottom = (GRID * points for points in window)
    stage = Stage(width, top, height - bottom)
    for name in bodies():
        spot = stage.subject(posed(usual_figure(name), "tower"), "ranks")
        x, y = spot.face.real, spot.face.imag
        assert width * 0.06 < x < width * 0.94 and top < y < height - bottom, name
        box = spot.pose.whole.bounds
        assert max(box.width / width, box.height / stage.height) * spot.scale > 0.6, name


def test_weapon_shield_dress_mount_and_banner_each_change_the_figure():
    plain = Figure("dwarf", "spear")
    changes = [
        {},
        {"shield": True},
        {"mount": "boar"},
        {"company": "leader"},
        {"is_risen": True},
        *({"dress": dress} for dress in ("bare", "robe", "leather", "mail", "plate")),
        *({"weapon": weapon} for weapon in grips() if weapon != "spear"),
    ]
    drawn = {lone_figure(arms(replace(plain, **c)), "color", 90, 90).pdf for c in changes}
    assert len(drawn) == len(changes)


@pytest.mark.parametrize("window", [TAROT, POKER, PORTRAIT])
@pytest.mark.parametrize("body", ["commander", "dwarf", "orc", "goblin", "skeleton"])
def test_a_leaders_banner_is_in_view(body, window):
    width, height, top, bottom = (GRID * points for points in window)
    pose = posed(replace(usual_figure(body), company="leader"), "tower")
    spot = Stage(width, top, height - bottom).subject(pose, "leader")
    [emblem] = (piece for piece in pose.whole.pieces if piece.role == "charge")
    for point in emblem.path.moved(spot.place).points:
        assert 0 < point.real < width and top < point.imag < height - bottom


@pytest.mark.parametrize(("width", "height"), [(414, 400), (300, 137), (400, 110)])
def test_in_a_host_a_dragon_towers_over_goblins_and_is_shown_once(width, height):
    goblin, dragon = (posed(usual_figure(name), "tower") for name in ("goblin", "red dragon"))
    members = [HostMember(goblin, 0.72, is_many=True), HostMember(dragon, 1.8, is_many=False)]
    spots = host(Stage(width * GRID, 0, height * GRID), members)
    [great] = (spot.scale * dragon.height for spot in spots if spot.pose is dragon)
    small = [spot.scale * goblin.height for spot in spots if spot.pose is goblin]
    assert len(small) > 4 and great > max(small) * 1.4
    assert all(0 < spot.face.real < width * GRID for spot in spots)


@pytest.mark.parametrize("viewpoint", get_args(Viewpoint))
@pytest.mark.parametrize("body", ["soldier", "goblin", "wolf", "red dragon"])
def test_one_who_stands_alone_is_larger_than_one_of_a_rank(body, viewpoint):
    width, height, top, bottom = (GRID * points for points in TAROT)
    stage = Stage(width, top, height - bottom, viewpoint)

    def scale(company):
        return stage.subject(
            posed(replace(usual_figure(body), company=company), "tower"), company
        ).scale

    assert min(scale("leader"), scale("alone")) > scale("ranks") * 1.05


def test_no_two_neighbors_have_like_settings():
    figures = [Figure(body, seed=f"unit {n}") for body in ("soldier", "wolf") for n in range(60)]
    settings = list(map(setting_of, figures, variants_in_a_row(figures)))
    assert not any(first.is_like(second) for first, second in pairwise(settings))
    for side in ("ground", "light", "weather", "viewpoint"):
        assert len({getattr(setting, side) for setting in settings}) >= 4


def test_a_backlit_figure_is_dark_against_its_sky():
    for seed in ("north", "south", "east"):
        figure = Figure("ogre", "greatclub", company="alone", seed=seed)
        grey = shown(scene(arms(figure), "", "backlit", *TAROT), 1).convert("L")
        levels = sorted(grey.crop((40, 40, 176, 170)).tobytes())
        assert levels[len(levels) // 4] < 75 and levels[-len(levels) // 10] > 130


def test_sharks_are_left_out_of_a_scene_on_land():
    ashore = scene(arms(RIDERS, Figure("shark")), "", "color", *TAROT)
    assert ashore.pdf == scene(arms(RIDERS), "", "color", *TAROT).pdf


def test_a_woman_is_drawn_as_one_and_never_bare():
    def drawn(body, **keys):
        return posed(Figure(body, company="leader", **keys), "tower")

    assert drawn("woman", hair="beard") is drawn("woman")
    assert drawn("woman", dress="bare") is drawn("woman", dress="leather")
    assert len(drawn("woman").whole.pieces) != len(drawn("human").whole.pieces)


def test_the_pdf_and_the_svg_show_one_picture():
    ranks, hatched = (
        scene(arms(RIDERS), "", "color", *POKER),
        portrait(arms(RIDERS), "woodcut", 72),
    )
    for drawing in ranks, hatched:
        assert difference(printed(drawing, 4), shown(drawing, 4).convert("RGB")) < 6


def test_a_scene_is_opaque_and_a_lone_figure_has_no_ground():
    assert shown(scene(arms(RIDERS), "", "color", *POKER)).getchannel("A").getextrema()[0] == 255
    alpha = shown(lone_figure(arms(RIDERS), "color", 80, 80)).getchannel("A")
    assert 0.15 < ImageStat.Stat(alpha).mean[0] / 255 < 0.7
    left, _, right, bottom = alpha.getbbox()
    assert left > 0 and right < 160 and bottom > 150


def test_units_of_one_faction_differ_and_each_stays_the_same():
    def picture(name):
        scene.cache_clear()
        return printed(scene(arms(Figure("soldier", "spear", seed=name)), "", "color", *TAROT), 1)

    north, *others = map(picture, ("north", "south", "east", "west", "gate", "keep"))
    assert difference(north, picture("north")) == 0
    assert min(difference(north, other) for other in others) > 4


@pytest.mark.parametrize("ground", get_args(Ground))
def test_a_yellow_faction_stays_yellow(ground):
    figure = Figure("soldier", "spear", shield=True, ground=ground)
    image = printed(scene(arms(figure, color="#e8c820"), "", "color", *TAROT))
    counts = {color: count for count, color in image.getcolors(1 << 20)}
    assert counts[ImageColor.getrgb("#e8c820")] > image.width * image.height * 0.01


def line_art_shares(names, company="ranks", stature=1):
    for name in names:
        figure = replace(usual_figure(name), company=company, stature=stature)
        for window in (TAROT, POKER):
            drawing = scene(arms(figure), "", "line", *window)
            assert set(re.findall(r'"(#\w{6})"', drawing.svg)) == {"#000000", "#ffffff"}
            # A coarser raster would widen every hairline to a whole pixel.
            yield ink_share(printed(drawing, 4)), name


def test_line_art_is_black_and_white_and_spares_toner():
    assert max(line_art_shares(list(bodies())[::25]))[0] < 0.15


def test_crowded_line_art_spares_toner():
    assert max(line_art_shares(["rat", "bat", "wasp", "spider", "centipede"], "throng"))[0] < 0.15
    assert max(line_art_shares(["frost giant", "red dragon", "balor"], stature=2))[0] < 0.15


@pytest.mark.slow
def test_every_body_spares_toner():
    assert [each for each in line_art_shares(bodies()) if not 0.02 < each[0] < 0.15] == []


@pytest.mark.slow
def test_every_body_can_lead_ride_and_be_ridden_in_every_manner():
    for index, (name, body) in enumerate(bodies().items()):
        leader = Figure(name, body.weapon, "warhorse", shield=True, company="leader")
        cast = (leader, Figure("orc", "lance", name), Figure(name, company="throng"))
        drawing = scene(arms(*cast), "", STYLES[index % 4], 414, 630, 210)
        assert not re.search(rb"nan|inf|e-", drawing.pdf), name


@pytest.mark.parametrize("size", [(420, 20), (2000, 40), (30, 600), (8, 8)])
def test_odd_windows_cost_no_more_than_a_few_usual_ones(size):
    usual = len(scene(arms(RIDERS), "", "color", *TAROT).pdf)
    assert usual / 9 < len(scene(arms(RIDERS), "", "color", *size, 30, 30).pdf) < usual * 6


def test_every_body_is_described_in_known_words():
    as_written = {name: asdict(body) for name, body in bodies().items()}
    assert TypeAdapter(dict[str, Body]).validate_python(as_written) == bodies()


@pytest.mark.parametrize(
    ("body", "name", "ground"),
    [("wolf", "winter pack", "snow"), ("human", "fen rangers", "swamp"), ("shark", "fen", "water")],
)
def test_a_name_chooses_the_ground_of_those_who_can_stand_there(body, name, ground):
    assert ground_of(Figure(body, seed=name)) == ground


@pytest.mark.parametrize("name", ["Misty Ford", "The River", "Still Lake", "Flood"])
def test_fresh_water_has_no_ships(name):
    landmark, ground = view_for(name, "terrain")
    assert ground == "river" and "ship" not in (landmark, *COUNTRIES[ground].landmarks)
