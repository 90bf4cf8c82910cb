"""Muster as users install it, away from the checkout: everything that it needs must travel."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.pdfs import page_texts

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[1]
CLEAN = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", CHECKOUT, cwd=folder)
    return next(folder.glob("*.whl")).as_uri()


def git_url(folder):
    # The pip that comes with Python 3.11 wants a host.
    return "git+" + CHECKOUT.as_uri().replace("///", "//localhost/", 1)


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_muster_does_every_job(source, tmp_path):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    pip, muster = tmp_path / "env/bin/pip", tmp_path / "env/bin/muster"
    run(pip, "install", "-q", f"muster-cards @ {source(tmp_path)}", cwd=tmp_path)

    counts = [
        len(json.loads(run(muster, "bases", "--json", "--edition", year, cwd=tmp_path)))
        for year in ("2014", "2024")
    ]
    assert min(counts) > 300
    run(muster, "init", "war", "--example", "dragon", cwd=tmp_path)
    run(muster, "build", "war", cwd=tmp_path)
    assert "vharoth" in " ".join(page_texts(tmp_path / "output/cards.pdf")).lower()
    run(muster, "export", "war", "--to", "dtc", "--only", "Shire Levy", cwd=tmp_path)
    assert b"PDF/X-1" in next((tmp_path / "output").rglob("deck.pdf")).read_bytes()
    run(muster, "zine", "war", "-o", "book", "--language", "de", cwd=tmp_path)
    assert "Rüstungsklasse" in " ".join(page_texts(tmp_path / "book/screen.pdf"))

    command = [muster, "studio", "war", "--no-open", "--port", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=CLEAN, stdout=subprocess.PIPE, text=True
    ) as up:
        try:
            address = next(word for word in up.stdout.readline().split() if "://" in word)
            assert urlsplit(address).hostname == "127.0.0.1"
            browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
            assert b"<script" in browser.open(address, timeout=60).read()
        finally:
            up.terminate()
