"""The studio's pages are laid out in another process, for which no edit waits."""

import asyncio
import os
import signal
from threading import Event, Thread

import pytest

from generator import MusterError
from generator.studio.editor.layouts import Layouts
from generator.studio.worker import Worker
from tests.studio.desk import Desk


@pytest.fixture
def open_studio(army, tmp_path):
    army("units: [cat]\n")
    army("# Fen\n\nReeds.\n", "zine.md")
    desk, worker, stop = Desk(tmp_path), Worker(), Event()
    thread = Thread(target=worker.work, args=[stop.is_set])
    thread.start()
    with Layouts(desk.studio, worker) as layouts:
        yield desk, worker, layouts
    stop.set()
    thread.join()


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="It pauses a process")
def test_a_save_and_an_undo_wait_for_no_layout(open_studio):
    desk, worker, layouts = open_studio

    async def evening():
        first = await layouts.ask("zine.md", "state", "")
        os.kill(layouts._process.pid, signal.SIGSTOP)
        stuck = asyncio.create_task(layouts.ask("zine.md", "state", ""))
        await asyncio.sleep(0)
        for text in ("# Fen\n\nMud.\n", "# Fen\n\nEels.\n"):
            await worker.do(desk.set, "zine", None, "prose", text)
        await worker.do(desk.do, "undo")
        assert not stuck.done()
        os.kill(layouts._process.pid, signal.SIGCONT)
        await stuck
        last = await layouts.ask("zine.md", "state", "")
        assert last["items"] != first["items"]
        picture = await layouts.ask("zine.md", "picture", last["items"][0]["pictures"][0]["src"])
        assert picture.startswith(b"\x89PNG")

    asyncio.run(evening())


@pytest.mark.slow
def test_a_process_that_dies_is_replaced_and_errors_come_through(open_studio, army):
    desk, _, layouts = open_studio
    assert asyncio.run(layouts.ask("", "state", ""))["items"]
    layouts._process.kill()
    layouts._process.wait()
    army("units: [gaurd]\n")
    desk.studio.changes.announce()
    with pytest.raises(MusterError, match="gaurd"):
        asyncio.run(layouts.ask("", "pdf", "cards.pdf"))
