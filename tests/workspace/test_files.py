import os
import unicodedata

import pytest

from beatls.workspace.files import BinaryFileError, FileError, decode, read_text, write_atomically

TEXT = "The café’s “rosé” is cold, dry, and pink.\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_reads_alike(encoding):
    assert decode("a", TEXT.encode(encoding)) == TEXT


def test_a_stray_byte_spoils_nothing_else():
    decomposed = unicodedata.normalize("NFD", TEXT)
    assert decode("a", decomposed.encode() + b"\x93") == decomposed + "“"


def test_binary_files_are_named():
    with pytest.raises(BinaryFileError, match=r"a\.png: a binary file"):
        decode("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_a_pipe_does_not_hang(tmp_path):
    os.mkfifo(tmp_path / "pipe.md")
    with pytest.raises(FileError, match="pipe"):
        read_text(tmp_path / "pipe.md")


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "kept").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="kept: no space"):
        write_atomically(tmp_path / "kept", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
