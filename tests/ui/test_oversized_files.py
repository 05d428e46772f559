"""Files far past the stated limits are refused in one line, by a process whose memory and CPU time are capped."""

import io
import subprocess
import sys
import zipfile

import pytest
from openpyxl import Workbook

pytest.importorskip("resource")

MOST_MEMORY = 1_500_000_000
MOST_CPU_SECONDS = 60


def laughs():
    rows = ["a0: &a0 [ha, ha, ha, ha, ha, ha, ha, ha, ha]"]
    rows += [f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]" for level in range(1, 15)]
    return "\n".join(rows).encode()


def workbook(change):
    book, plain, packed = Workbook(), io.BytesIO(), io.BytesIO()
    book.active["A1"] = "name"
    change(book.active)
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            padding = b" " * 200_000_000 if name.endswith("sheet1.xml") and book.active.max_row == 1 else b""
            target.writestr(name, source.read(name) + padding)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("command", "name", "make", "saying"),
    [
        ("run", "laughs.yaml", laughs, "aliases written out"),
        ("autoplay", "laughs.yaml", laughs, "aliases written out"),
        ("run", "deep.yaml", lambda: b"[" * 500_000, "nested more than 20 deep"),
        ("run", "long.yaml", lambda: b"title: " + b"x" * 3_000_000, "2,000,000"),
        ("characters", "padded.xlsx", lambda: workbook(lambda sheet: None), "5,000,000"),
        (
            "characters",
            "sparse.xlsx",
            lambda: workbook(lambda sheet: sheet.cell(1_000_000, 16_000, "x")),
            "No party",
        ),
        ("characters", "wide.csv", lambda: b"a," * 900_000, "cells"),
        ("import", "deep.json", lambda: b"[" * 1_000_000, "deep.json"),
    ],
)
def test_it_is_refused_plainly(tmp_path, command, name, make, saying):
    (tmp_path / name).write_bytes(make())
    capped = (
        "import resource, sys;"
        f"resource.setrlimit(resource.RLIMIT_DATA, ({MOST_MEMORY},) * 2);"
        f"resource.setrlimit(resource.RLIMIT_CPU, ({MOST_CPU_SECONDS},) * 2);"
        "from sixes_ui.cli import main; sys.exit(main())"
    )
    run = subprocess.run(
        [sys.executable, "-c", capped, command, name], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1), run.stderr
    assert saying in run.stderr
