"""In a real browser: the map is drawn with the mouse, the keyboard and a finger."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from generator import load_army
from tests.studio.hands import ARMY, button, enter, field, go_to, undo

pytestmark = pytest.mark.slow
BATTLE = ARMY + "    battle:\n      players: [Watch]\n"
PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 390, "height": 800}}


def on_table(page, across, down):
    box = page.locator(".cloth").bounding_box()
    return box["x"] + box["width"] * across / 36, box["y"] + box["height"] * down / 24


def middle(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_with_the_mouse_and_the_keyboard(studio, page, saved, tmp_path):
    def drag(target, *place):
        page.mouse.move(*middle(target))
        page.mouse.down()
        page.mouse.move(*on_table(page, *place), steps=3)
        page.mouse.up()

    studio(BATTLE)
    go_to(page, "Battle")
    button(page, "Map").click()
    drag(button(page, "Place Woods"), 6, 5)
    drag(page.locator(".corner:visible"), 12.1, 9.1)
    enter(page, "Name", "Copse")
    drag(button(page, "Place River"), 10, 14)
    drag(page.locator(".bend"), 18, 18)
    drag(button(page, "Place Orcs"), 30, 4)
    drag(button(page, re.compile("^Orcs, ")), 50, 4)
    button(page, "Place Watch").press("Enter")
    field(page, "Starts along an edge").select_option("south")
    saved("Watch: {edge: south}")
    drawn = load_army(tmp_path).battle.map
    assert [(one.kind, one.points, one.size) for one in drawn.features] == [
        ("woods", (8 + 6j,), 8 + 6j),
        ("river", (14j, 18 + 18j, 36 + 14j), 2 + 2j),
    ]
    assert drawn.zones[0].middle == 35 + 4j

    first = saved("Copse")
    button(page, re.compile("^Copse, ")).focus()
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    saved("at: [10, 6.5]")
    page.keyboard.press("Delete")
    saved("Copse", gone=True)
    for _ in range(3):
        undo(page)
    assert saved("at: [8, 6]") == first


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_with_a_finger(studio, page, saved):
    screen = page.context.new_cdp_session(page)

    def drag(target, *place):
        (x, y), (far_x, far_y) = middle(target), on_table(page, *place)
        # Straight down first, as a finger leaves the list.
        path = [("touchStart", x, y), ("touchMove", x, y + 30), ("touchMove", far_x, far_y)]
        for kind, *point in [*path, ("touchEnd",)]:
            points = [dict(zip("xy", point, strict=True))] if point else []
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            # A finger that is lifted at speed is a fling, and the next tap would only stop that.
            page.wait_for_timeout(100)

    def too_small():
        return (
            page.locator(
                "button, select, summary, textarea, a, input:not([type=checkbox]), label:has(input)"
            )
            .filter(visible=True)
            .evaluate_all(
                """all => all.filter((one) => !one.closest(".piece, [inert]"))
                .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
                .map((one) => one.outerHTML)"""
            )
        )

    studio(BATTLE)
    for name in ("Army", "Print", "Battle"):
        go_to(page, name)
        expect(page.locator(".screen:not([inert]) .form").first).to_be_visible()
        assert too_small() == []
    button(page, "Forces and map").tap()
    assert too_small() == []
    button(page, "Map").tap()
    drag(button(page, "Place Hill"), 10, 10)
    saved("at: [10, 10]")
    drag(button(page, re.compile("^Hill, ")), 20, 15)
    saved("at: [20, 15]")
    assert too_small() == []
    button(page, "Larger").tap()
    saved("size: [5, 5]")
    button(page, "Take it off").tap()
    saved("hill", gone=True)


def test_what_is_clicked_lands_on_free_ground_by_its_side(studio, page, saved, tmp_path):
    studio("""
        factions: [Watch, Horde]
        units:
          - {name: Van, base: guard, faction: Watch}
          - {name: Orcs, base: orc, faction: Horde}
          - {name: Wolves, base: wolf, faction: Horde}
        battle: {players: [Watch]}
    """)
    go_to(page, "Battle")
    button(page, "Map").click()
    for name in ("Woods", "Hill", "Tower", "Orcs", "Van", "Wolves"):
        button(page, f"Place {name}").click()
    saved("Wolves: ")
    drawn = load_army(tmp_path).battle.map
    boxes = [(one.points[0], one.size) for one in drawn.features]
    boxes += [(zone.middle, 2 + 2j) for zone in drawn.zones]
    assert len(boxes) == 6
    for (one, size), (other, its_size) in combinations(boxes, 2):
        gap, reach = one - other, (size + its_size) / 2
        assert abs(gap.real) >= reach.real or abs(gap.imag) >= reach.imag
    orcs, van, wolves = (zone.middle for zone in drawn.zones)
    assert abs(orcs - wolves) < 5 < 12 < abs(orcs - van)
