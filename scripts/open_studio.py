"""Opens the real studio in headless Chromium, for its benchmark and its picture."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def open_studio(folder: Path, cache: Path, scale: float = 1) -> Iterator[Page]:
    """A window of 1280 by 800, with nothing in the browser's cache."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        sys.exit("Chromium is not on the PATH.")
    command = [sys.executable, "-m", "generator", "studio", str(folder), "--no-open", "--port", "0"]
    environment = os.environ | {"MUSTER_CACHE_DIR": str(cache)}
    with (
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            browser = playwright.chromium.launch(executable_path=chromium, args=_FLAGS)
            page = browser.new_page(
                viewport={"width": 1280, "height": 800}, device_scale_factor=scale
            )
            page.goto(address)
            yield page
        finally:
            server.terminate()
