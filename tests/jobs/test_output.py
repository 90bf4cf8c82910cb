import errno
from pathlib import Path

import pytest

from generator.jobs.output import write_files
from generator.schema.problems import MusterError

NEW = [("a.pdf", b"new"), ("b.pdf", b"new")]


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path, [("a.pdf", b"old"), ("b.pdf", b"old")])
    yield tmp_path
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "a.pdf": b"old",
        "b.pdf": b"old",
    }


@pytest.mark.parametrize(
    ("method", "number", "advice"),
    [
        ("write_bytes", errno.ENOSPC, "disk is full"),
        ("write_bytes", errno.EROFS, "read-only"),
        ("replace", errno.EACCES, "Close any program"),
    ],
)
def test_a_failure_on_the_second_file_keeps_the_first(folder, monkeypatch, method, number, advice):
    real = getattr(Path, method)

    def fail_on_b(path, *arguments):
        if path.name == "b.pdf":
            raise OSError(number, "refused")
        return real(path, *arguments)

    monkeypatch.setattr(Path, method, fail_on_b)
    with pytest.raises(MusterError, match=f"b.pdf: error: Cannot write it.*{advice}"):
        write_files(folder, NEW)


def test_an_interruption_leaves_nothing_behind(folder):
    def files():
        yield NEW[0]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_files(folder, files())


@pytest.mark.parametrize("name", ["../a.pdf", "/a.pdf", "x/../../a.pdf"])
def test_no_name_leaves_the_folder(folder, name):
    with pytest.raises(MusterError, match="outside"):
        write_files(folder, [(name, b"new")])


def test_a_file_is_not_overwritten_unasked(folder):
    with pytest.raises(MusterError, match="exists"):
        write_files(folder, [("c.pdf", b"new"), *NEW], overwrite=False)


def test_bad_input_leaves_earlier_output(muster, army, tmp_path_factory):
    output = tmp_path_factory.mktemp("out")
    (output / "cards.pdf").write_bytes(b"old")
    muster("build", army("base: gaurd"), "-o", output, status=1)
    assert [path.read_bytes() for path in output.iterdir()] == [b"old"]
