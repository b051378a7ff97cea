import gzip
from pathlib import Path

import pytest

from lintbias.cli import main
from lintbias.language.first_names import TABLE_FILE, WIDER_TABLE_FILE, read_table

BIRTHS = """\
name,female,male,female_since_1940,male_since_1940
Anna,900,5,800,5
Boris,0,900,0,800
Rare,20,0,20,0
Shared,600,400,600,400
Drifted,20,9000,20,100
Fern,900,0,900,0
Verona,900,0,900,0
Mitchell,0,900,0,900
"""
TEXT = "Anna Mitchell found a fern in Verona , and told Boris Petrov .\n" * 3


def test_keeps_only_frequent_one_sex_names_with_no_other_use(tmp_path: Path) -> None:
    (tmp_path / "first-names").mkdir()
    (tmp_path / "first-names/names.csv").write_text(BIRTHS)
    (tmp_path / "wikipedia").mkdir()
    (tmp_path / "wikipedia/a.txt.gz").write_bytes(gzip.compress(TEXT.encode()))
    assert main(["train", "names", str(tmp_path), "--output", str(tmp_path / "out")]) == 0
    assert read_table(tmp_path / "out" / TABLE_FILE) == {"Anna": "female", "Boris": "male"}
    assert set(read_table(tmp_path / "out" / WIDER_TABLE_FILE)) == {"Fern", "Verona", "Mitchell"}
    assert (tmp_path / "out/surnames.txt").read_text().splitlines()[1:] == ["Mitchell", "Petrov"]


def test_missing_data_is_named(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    assert main(["train", "names", str(tmp_path), "--output", str(tmp_path / "out")]) == 2
    assert "names.csv" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
