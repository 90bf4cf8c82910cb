"""Random creatures, written in each text format, read back the same; and nothing is lost."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.importers import writers
from tests.importers.blocks import one

seeds = st.integers(0, 2**32)


def written(write, seed):
    rng = Random(seed)
    data = writers.creature(rng)
    return data, write(writers.Writer(data, rng, is_2024=rng.random() < 0.5))


@pytest.mark.parametrize("write", writers.FORMATS)
@settings(max_examples=25, derandomize=True)
@given(seeds)
def test_a_written_creature_reads_back(write, seed):
    data, text = written(write, seed)
    creature = one(text)
    assert {key: creature.data.get(key) for key in data} == data, text
    assert creature.notes == (), text


@pytest.mark.parametrize("write", [writers.pasted, writers.v3_brew, writers.admonition])
@settings(max_examples=30, derandomize=True)
@given(
    seeds,
    st.sampled_from(
        ["Zorble", "**Zorble** 3", "#### Zorble", "Zorble is its god.", "- Zorble: yes"]
    ),
)
def test_a_strange_line_anywhere_is_on_the_creature_or_in_a_note(write, seed, strange):
    _, text = written(write, seed)
    assume(write is not writers.pasted or "#" not in strange)
    lines = text.split("\n")
    first = next(at for at, line in enumerate(lines) if "Points" in line) + 1
    places = [at for at in range(first, len(lines) - 2) if not is_mid_figure(lines, at)]
    lines.insert(Random(seed).choice(places), strange)
    creature = one("\n".join(lines))
    told = f"{creature.data} {[note.message for note in creature.notes]}"
    assert "zorble" in told.lower(), "\n".join(lines)


def is_mid_figure(lines, at):
    """Inside the table of abilities or a broken label, a strange line may spoil the block."""
    return lines[at - 1].isalpha() or lines[at - 1].endswith((")", "|", "CHA"))
