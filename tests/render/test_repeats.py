"""Cards share the groups that draw their ornaments, and look no different for it."""

import pikepdf

from generator.render.cards import task
from tests.pdfs import page_images


def test_merging_repeats_leaves_fewer_objects_and_the_same_pages(build, monkeypatch):
    def built():
        pdf = build("[guard, scout, orc]", "--make", "cards", "--no-cache") / "cards.pdf"
        with pikepdf.open(pdf) as opened:
            return len(opened.objects), [page.tobytes() for page in page_images(pdf)]

    fewer, merged = built()
    monkeypatch.setattr(task, "merge_repeats", None)
    more, plain = built()
    assert fewer < 0.8 * more
    assert merged == plain
