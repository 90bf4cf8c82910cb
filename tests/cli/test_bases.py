import json

import pytest
from click.testing import CliRunner

from generator.cli.commands.bases import command


def bases(*arguments):
    return CliRunner().invoke(command, arguments)


def names(*arguments):
    return [row["name"] for row in json.loads(bases(*arguments, "--json").stdout)]


def test_json_has_the_figures():
    assert json.loads(bases("hobgob", "--json").stdout) == [
        {
            "name": "Hobgoblin",
            "size": "Medium",
            "type": "humanoid",
            "cr": "1/2",
            "ac": 18,
            "hp": 11,
            "edition": 2014,
        }
    ]


def test_the_table_has_one_whole_line_for_each_base():
    heading, _, *lines = [" ".join(line.split()) for line in bases().stdout.splitlines()]
    assert heading == "Name Size Type CR AC HP"
    assert len(lines) == 322
    assert "Swarm of Poisonous Snakes Medium swarm of Tiny beasts 2 14 36" in lines


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["HELL-hound"], ["Hell Hound"]),
        (["red", "young"], ["Young Red Dragon"]),
        (["harpies"], ["Harpy"]),
        (["--type", "goblinoid"], ["Bugbear", "Goblin", "Hobgoblin"]),
        (["rat", "--type", "Swarms"], ["Swarm of Rats"]),
        (["zombie", "--size", "large"], ["Ogre Zombie"]),
        (["--type", "undead", "--cr", "0.25"], ["Skeleton", "Zombie"]),
        (["wolf", "--cr", "1/2-3"], ["Dire Wolf", "Werewolf", "Winter Wolf"]),
        (["--type", "fiend", "--cr", "20-19"], ["Balor", "Pit Fiend"]),
    ],
)
def test_filters(arguments, expected):
    assert names(*arguments) == expected


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["gobiln"], "Did you mean 'Goblin'?"),
        (["xyzzy"], "muster import"),
        (["goblin", "--size", "huge"], "Leave out or widen"),
    ],
)
def test_no_match_gives_advice(arguments, advice):
    result = bases(*arguments)
    assert (result.exit_code, result.stdout) == (0, "")
    assert advice in result.stderr
    assert names(*arguments) == []


@pytest.mark.parametrize(
    ("option", "typed", "advice"),
    [
        ("--cr", "1/3", "not a challenge rating"),
        ("--cr", "1/0", "not a challenge rating"),
        ("--cr", "1-", "such as 1/2-3"),
        ("--cr", "1-2-3", "such as 1/2-3"),
        ("--size", "medum", "Did you mean 'Medium'?"),
        ("--type", "undaed", "Did you mean 'undead'?"),
    ],
)
def test_a_bad_filter_is_a_usage_error(option, typed, advice):
    result = bases(option, typed)
    assert result.exit_code == 2
    assert advice in result.stderr
