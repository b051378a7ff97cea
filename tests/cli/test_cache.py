import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lintbias import resources
from lintbias.config import Settings
from lintbias.core.findings import Edit, Evidence, Finding, Reference, Replacement
from lintbias.engine.linter import Linter
from lintbias.run import cache, fingerprint
from lintbias.run.cache import Cache, cache_folder
from lintbias.run.tasks import Outcome, Task

TEXT = "Add the host to the whitelist.\n"
FINDING = Finding(
    *("a.md", "tech-term", "warning", 0, 1, 1, 1, 1, 2, "é", "Why."),
    reference=Reference("Title", "https://example.com"),
    replacements=(Replacement("x", (Edit(0, 1, "x"),)),),
    evidence=(Evidence(0, 1, 1, 1, 1, 2, "é", "note"),),
)
OUTCOME = Outcome([FINDING], [])


@pytest.fixture
def linted(monkeypatch):
    """The paths that reached the engine."""
    paths, real = [], Linter.lint
    monkeypatch.setattr(Linter, "lint", lambda s, t, p, most: paths.append(p) or real(s, t, p))
    return paths


@pytest.fixture
def folder(write):
    return cache_folder()


def store(folder, *tasks):
    writer = Cache(folder)
    for task in tasks:
        writer.put(task, OUTCOME)
    writer.save()


def test_only_changed_files_are_checked_again(lintbias, write, linted):
    write("a.md", TEXT)
    changed = write("b.md", TEXT)
    first = lintbias()
    assert (lintbias(), linted) == (first, ["a.md", "b.md"])
    times = changed.stat()
    write("b.md", TEXT.replace("white", "allow"))
    os.utime(changed, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert "b.md" not in lintbias().out
    assert linted == ["a.md", "b.md", "b.md"]
    assert sorted(path.name for path in Path().iterdir()) == ["a.md", "b.md"]


def test_no_cache_neither_reads_nor_writes(lintbias, write, linted, folder):
    write("a.md", TEXT)
    lintbias("--no-cache")
    assert not folder.exists()
    lintbias()
    lintbias("--no-cache")
    assert len(linted) == 3


def test_a_cached_run_loads_nothing_heavy(write):
    write("a.md", TEXT)
    script = "import sys, lintbias.cli as c; c.main([]); print(*sys.modules, file=sys.stderr)"
    first, second = (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
        for _ in range(2)
    )
    assert first.stdout == second.stdout
    assert "lintbias.engine" in first.stderr.split()
    heavy = {"lintbias.engine", "pyromark", "rich", "spacy", "numpy", "multiprocessing"}
    assert not heavy & set(second.stderr.split())


def test_findings_come_back_whole_for_the_same_task_only(folder):
    task = Task("a.md", "text", Settings())
    store(folder, task)
    reader = Cache(folder)
    assert reader.get(task) == OUTCOME
    for change in ({"path": "b.md"}, {"text": "test"}, {"settings": Settings(allow=("a",))}):
        assert reader.get(task._replace(**change)) is None


@pytest.mark.parametrize("changed", ["house.toml", "bert/model", "rules/a.toml", "models/a/b"])
def test_a_changed_pack_or_model_is_a_miss(folder, write, monkeypatch, changed):
    write(changed, "old")
    monkeypatch.setattr(resources, "RULES", Path("rules"))
    monkeypatch.setattr(resources, "MODELS", Path("models"))
    task = Task("a.md", "", Settings(packs=(Path("house.toml"),), classifier=Path("bert")))
    store(folder, task)
    assert Cache(folder).get(task)
    write(changed, "newer")
    assert Cache(folder).get(task) is None


def test_another_version_is_a_miss(folder, monkeypatch):
    task = Task("a.md", "", Settings())
    store(folder, task)
    monkeypatch.setattr(fingerprint, "__version__", "99")
    assert Cache(folder).get(task) is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"warning", b"info"),
        lambda data: b"\xff\0",
        lambda data: b"[" * 100_000,
        lambda data: b"[1]",
        lambda data: b'{"version": 1, "entries": 3}',
        lambda data: json.dumps(
            {"version": 1, "entries": dict.fromkeys(json.loads(data)["entries"], 7)}
        ).encode(),
    ],
)
def test_a_damaged_cache_is_ignored(lintbias, write, folder, damage):
    write("a.md", TEXT)
    first = lintbias()
    [file] = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert lintbias() == first


def test_an_unwritable_cache_is_ignored(lintbias, write, folder):
    write("a.md", TEXT)
    folder.write_text("A file is in the way.")
    assert lintbias() == lintbias("--no-cache")


def test_overlapping_runs_keep_each_others_results(folder):
    tasks = [Task(name, "", Settings()) for name in "ab"]
    slow = Cache(folder)
    slow.put(tasks[0], OUTCOME)
    store(folder, tasks[1])
    slow.save()
    assert all(map(Cache(folder).get, tasks))


def test_the_oldest_entries_and_files_make_room(folder, write, monkeypatch):
    monkeypatch.setattr(cache, "MAX_FILE_BYTES", 2000)
    monkeypatch.setattr(cache, "MAX_FILES", 2)
    tasks = [Task(str(number), "", Settings()) for number in range(20)]
    store(folder, *tasks)
    assert (Cache(folder).get(tasks[0]), Cache(folder).get(tasks[-1])) == (None, OUTCOME)
    stranger = write(folder / "results.json", "not ours")
    for _ in range(3):
        monkeypatch.chdir(write("deeper/a.md", "").parent)
        store(folder, tasks[0])
    assert stranger.exists()
    assert len(list(folder.iterdir())) == 3


def test_a_relative_cache_home_is_not_used(monkeypatch, tmp_path):
    monkeypatch.delenv("LINTBIAS_CACHE_DIR", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", "here")
    assert cache_folder().is_relative_to(tmp_path)
