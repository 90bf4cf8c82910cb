import ast
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import generator
from generator.messages import _Wording, say
from generator.resources import MESSAGES

SOURCE = Path(generator.__file__).parent
SENTENCES = {
    f"{file.stem}.{name}": text
    for file in MESSAGES.glob("*.toml")
    for name, text in tomllib.loads(file.read_text(encoding="utf-8")).items()
}
NODES = [
    node
    for file in SOURCE.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
]


def fields(text):
    names = (name for _, name, _, _ in Formatter().parse(text) if name)
    return {name.split(".")[0].split("[")[0] for name in names}


def test_every_message_has_its_sentence_and_the_values_that_it_names():
    calls = [n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "say"]
    wrong = []
    for call in calls:
        if isinstance(key := call.args[0], ast.Constant):
            given = {keyword.arg for keyword in call.keywords}
            text = SENTENCES.get(key.value)
            if text is None or (None not in given and not fields(text) <= given):
                wrong.append(key.value)
    assert calls
    assert wrong == []


def test_no_sentence_is_left_unused():
    constants = {n.value for n in NODES if isinstance(n, ast.Constant)}
    # A key that is put together in an f-string is known by how it starts or ends.
    starts = tuple(
        n.values[0].value
        for n in NODES
        if isinstance(n, ast.JoinedStr) and n.values and isinstance(n.values[0], ast.Constant)
        if "." in n.values[0].value
    )
    unused = [key for key in SENTENCES if key not in constants and not key.startswith(starts)]
    assert [key for key in unused if key[key.index(".") :] not in constants] == []


@pytest.mark.parametrize(
    ("text", "value", "worded"),
    [
        ("{x:and}", ["a", "b", "c"], "a, b and c"),
        ("{x:or}", ["a"], "a"),
        ("{x:commas}", ["a", "b"], "a, b"),
        ("{x} {x:card|cards}", 1, "1 card"),
        ("{x} {x:card|cards}", 2, "2 cards"),
        ("{x:+}", 3, "+3"),
        ("{x}", "{braces} stay", "{braces} stay"),
        ("{x}", say("common.did_you_mean", name="Orc"), "Did you mean 'Orc'?"),
    ],
)
def test_values_are_worded_by_their_format(text, value, worded):
    assert _Wording({}).format(text, x=value) == worded
