"""The tab of cards."""

import pypdfium2

from generator.army.load import load_army
from generator.runtime.task_runner import TaskRunner
from generator.schema.sizes import CARDS, PrintSettings
from generator.studio.cards import CardShelf


def test_each_copy_has_its_own_faces_and_workings(army):
    text = f"""
        leaders: [{{name: Ida, level: 5, saves: {{wis: 6}}}}]
        units:
          - {{name: Cats, base: cat, traits: {{Saga: {"word " * 700}}}}}
          - {{name: Cats (2), base: cat}}
          - {{name: Watch, base: guard, leader: Ida, copies: 2}}
    """
    settings = PrintSettings(card=CARDS["poker"])
    view = CardShelf().view(load_army(army(text)), settings, TaskRunner(None, parallel=False))
    faces = {item["name"]: len(item["pictures"]) for item in view.items}
    assert faces.pop("Cats") >= 4
    assert faces == {"Cats (2)": 2, "Watch A": 2, "Watch B": 2, "Ida": 2}
    led, unled, leader = (str(item["workings"]) for item in view.items[2:])
    assert ("Ida" in led, "Ida" in unled, "level 5" in leader) == (True, False, True)


def test_the_themes_own_words_are_in_the_language_of_the_print(army):
    knights = load_army(army("{base: knight, system: column}"))
    runner = TaskRunner(None, parallel=False)
    view = CardShelf().view(knights, PrintSettings(language="de"), runner)
    layer = view.pictures[view.items[0]["pictures"][0]["src"]].face[0]
    with pypdfium2.PdfDocument(layer.document) as pdf:
        assert "RW STÄ" in pdf[layer.index].get_textpage().get_text_range()
