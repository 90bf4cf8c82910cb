"""Fixtures for zines."""

import pytest


@pytest.fixture
def write_zine(army):
    """Writes a zine beside an army, and returns its path."""

    def write(body, settings="", units="units: [{base: guard}]"):
        army(units)
        return army(f"---\narmies: army.yaml\n{settings}\n---\n{body}\n", "zine.md")

    return write


@pytest.fixture
def publish(muster, write_zine, tmp_path):
    """Runs `muster zine`, whose files land in tmp_path."""

    def run(body, settings="", *flags, status=0, **army):
        path = write_zine(body, settings, **army)
        return muster("zine", path, "-o", tmp_path, *flags, status=status)

    return run
