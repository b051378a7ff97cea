import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lintbias import __version__
from lintbias.cli import COMMANDS
from lintbias.cli.train import MODELS
from lintbias.engine.linter import Linter
from lintbias.reports import FORMATS

WARNING = "Add the host to the whitelist.\n"
ERROR = "They hired a bimbo.\n"
CLEAN = "Add the host to the list.\n"


def places(ran):
    return [(row["path"], row["line"], row["rule"]) for row in json.loads(ran.out)]


def test_json_gives_the_exact_span(lintbias, write):
    write("my docs/é.md", "# 😀\r\n\r\n😀 " + WARNING)
    ran = lintbias("--format", "json")
    [row] = json.loads(ran.out)
    assert (ran.status, ran.err) == (1, "")
    assert (row["path"], row["text"], row["severity"]) == ("my docs/é.md", "whitelist", "warning")
    assert [row[key] for key in ("line", "column", "end_line", "end_column")] == [3, 23, 3, 32]
    assert row["message"]
    assert "allowlist" in row["suggestions"]


def test_concise_is_one_line_a_finding(lintbias, write):
    write("a.md", WARNING + "\n" + ERROR)
    first, second = lintbias("check", "a.md", "--format", "concise").out.splitlines()
    assert first.startswith("a.md:1:21: warning: ")
    assert first.endswith(" [tech-term]")
    assert second.startswith("a.md:3:14: error: ")


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_is_wired(lintbias, write, name):
    write("a.md", WARNING)
    ran = lintbias("--format", name)
    assert (ran.status, ran.err) == (1, "")
    assert "tech-term" in ran.out


@pytest.mark.parametrize(
    ("text", "flags", "status"),
    [
        (CLEAN, [], 0),
        (WARNING, [], 1),
        (WARNING, ["--fail-on", "error"], 0),
        (ERROR, ["--fail-on", "error"], 1),
        (ERROR, ["--fail-on", "never"], 0),
        (WARNING, ["--ignore", "age-term,tech-term"], 0),
        (WARNING, ["--select", "age-term"], 0),
        (WARNING, ["--select", "tech-term", "--select", "age-term"], 1),
    ],
)
def test_exit_status(lintbias, write, text, flags, status):
    write("a.md", text)
    assert lintbias(*flags).status == status


def test_each_file_fails_by_its_own_config(lintbias, write):
    write("lax/lintbias.toml", 'fail-on = "never"')
    write("lax/a.md", WARNING)
    write("strict/lintbias.toml", 'fail-on = "info"\nseverity = { tech-term = "info" }')
    write("strict/a.md", WARNING)
    assert [lintbias(folder).status for folder in ("lax", "strict")] == [0, 1]
    assert lintbias("strict", "--fail-on", "warning", "lax/../strict").status == 0


def test_an_excluded_file_named_by_a_hook_is_skipped(lintbias, write):
    write("lintbias.toml", 'exclude = ["old/"]')
    write("old/a.md", WARNING)
    assert lintbias("old/a.md", "--format", "json") == (0, b"[]\n", "")
    assert lintbias("--stdin-filename", "old/a.md", stdin=WARNING.encode()).status == 0


def test_bad_files_get_a_line_each_and_the_rest_are_checked(lintbias, write):
    write("good.md", "---\ntitle: [broken\n---\n\n" + WARNING)
    write("binary.md", b"\x89PNG\0\0")
    os.truncate(write("huge.md", "a"), 21 * 2**20)
    Path("loop.md").symlink_to("loop.md")
    ran = lintbias("gone.md", "binary.md", "huge.md", "loop.md", "good.md", "--format", "json")
    assert (ran.status, places(ran)) == (2, [("good.md", 5, "tech-term")])
    assert ran.err.splitlines() == [
        "lintbias: gone.md: no such file or directory",
        "lintbias: binary.md: binary file, not text",
        "lintbias: huge.md: larger than the limit of 20 MB",
        "lintbias: loop.md: too many levels of symbolic links",
    ]


def test_a_faulty_config_costs_only_its_own_files(lintbias, write):
    write("bad/lintbias.toml", 'ignore = ["tech-trem"]')
    for name in ("bad/a.md", "bad/b.md", "good.md"):
        write(name, WARNING)
    ran = lintbias("--format", "json")
    assert (ran.status, places(ran)) == (2, [("good.md", 1, "tech-term")])
    assert ran.err == (
        "lintbias: bad/lintbias.toml: ignore: unknown rule 'tech-trem'; "
        "did you mean 'tech-term'? (2 files not checked)\n"
    )


def test_a_bug_costs_only_the_file_that_meets_it(lintbias, write, monkeypatch):
    real = Linter.lint
    monkeypatch.setattr(
        Linter, "lint", lambda s, t, p, most: [][0] if p == "a.md" else real(s, t, p)
    )
    write("a.md", WARNING)
    write("b.md", WARNING)
    ran = lintbias("--format", "json")
    assert (ran.status, places(ran)) == (2, [("b.md", 1, "tech-term")])
    assert ran.err.startswith("lintbias: a.md: internal error (IndexError")
    monkeypatch.setenv("LINTBIAS_DEBUG", "1")
    with pytest.raises(IndexError):
        lintbias()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--select", "tech"], "did you mean 'tech-term'?"),
        (["--select", ""], "expected the names of rules"),
        (["--threshold", "2"], "from 0 to 1"),
        (["--jobs", "0"], "from 1 up"),
        (["--format", "xml"], "invalid choice"),
        (["--form", "json"], "unrecognized arguments"),
        (["--config", "gone.toml"], "gone.toml: No such file"),
        (["--baseline", "gone.json"], "no such baseline"),
        (["-", "a.md"], "standard input"),
        (["a.md", "--stdin-filename", "b.md"], "standard input"),
        (["--fix", "--write-baseline", "b.json"], "cannot be used with"),
        (["--diff", "--format", "json"], "cannot be used with"),
        (["explian"], "did you mean 'lintbias explain'?"),
        (["train"], "required: model"),
        ([""], "not a path"),
    ],
)
def test_misuse_gets_one_line(lintbias, arguments, message):
    ran = lintbias(*arguments)
    [line] = ran.err.splitlines()
    assert (ran.status, ran.out) == (2, "")
    assert message in line


def test_names_that_look_like_flags_or_commands(lintbias, write):
    write("-a.md", WARNING)
    write("server/a.md", WARNING)
    ran = lintbias("check", "--format", "json", "--", "-a.md", "server")
    assert [path for path, _, _ in places(ran)] == ["-a.md", "server/a.md"]


@pytest.mark.parametrize("name", ["text", "concise", "json"])
def test_names_and_text_cannot_drive_the_terminal(lintbias, write, name):
    write(os.fsdecode(b"\x1b[2J\xff\n.md"), f"\x1b]0;title\x07 \x9b \u202e {WARNING}")
    ran = lintbias("--format", name, ".", "\x1b[2Jgone")
    assert "tech-term" in ran.out
    assert not set(ran.out + ran.err) & set("\x1b\x07\x9b\u202e")


def test_standard_input_takes_its_format_from_its_name(lintbias):
    text = f"```\n{WARNING}```\n\n{WARNING}".encode("utf-16")
    assert places(lintbias("-", "--format", "json", stdin=text)) == [("stdin.md", 5, "tech-term")]
    named = lintbias("--stdin-filename", "a.html", "--format", "json", stdin=b"<!-- whitelist -->")
    assert places(named) == []


def test_unused_ignores_are_reported_on_request(lintbias, write):
    write("a.md", f"<!-- lintbias-disable-next-line -->\n{CLEAN}")
    assert places(lintbias("--format", "json")) == []
    [(_, line, _)] = places(lintbias("--format", "json", "--report-unused-ignores"))
    assert line == 1


def test_a_baseline_hides_old_findings_from_reports_and_fixes(lintbias, write):
    file = write("a.md", WARNING)
    assert lintbias("--write-baseline", "b.json") == (0, b"", "Recorded 1 finding in b.json.\n")
    write("a.md", f"Our whitelist grew.\n\n{WARNING}")
    assert places(lintbias("--baseline", "b.json", "--format", "json")) == [
        ("a.md", 1, "tech-term")
    ]
    assert lintbias("--baseline", "b.json", "--fix").status == 0
    assert file.read_text() == f"Our allowlist grew.\n\n{WARNING}"


def test_no_baseline_is_written_from_a_broken_run(lintbias, write):
    write("lintbias.toml", "colour = 1")
    write("a.md", WARNING)
    assert lintbias("--write-baseline", "b.json").status == 2
    assert not Path("b.json").exists()


def test_changed_since_reports_only_changed_lines(lintbias, write):
    write("a.md", WARNING)
    write("b.md", WARNING)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *command], check=True)
    write("a.md", f"{WARNING}\n{ERROR}")
    ran = lintbias("--changed-since", "HEAD", "--format", "json")
    assert places(ran) == [("a.md", 3, "loaded-word")]
    assert lintbias("--changed-since", "HEAD", "gone.md").status == 2


def test_help_and_version(lintbias):
    assert lintbias("--version").out == f"lintbias {__version__}\n"
    assert all(f"  {name} " in lintbias("--help").out for name in COMMANDS)


@pytest.mark.parametrize("command", [*COMMANDS, *(f"train {model}" for model in MODELS)])
def test_every_command_has_help(lintbias, command):
    ran = lintbias(*command.split(), "--help")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.startswith(f"usage: lintbias {command}")


def test_a_missing_extra_is_named(lintbias, monkeypatch):
    monkeypatch.setattr("lintbias.cli.train.run", lambda args: __import__("torch"))
    monkeypatch.setitem(sys.modules, "torch", None)
    ran = lintbias("train", "classifier")
    assert ran.status == 2
    assert "pip install '.[train]'" in ran.err


def test_a_deleted_working_folder_is_named(lintbias):
    Path.cwd().rmdir()
    assert lintbias() == (2, b"", "lintbias: the working folder no longer exists\n")


def test_too_many_findings_stop_a_file_with_an_error_and_nothing_is_fixed(
    lintbias, write, monkeypatch
):
    monkeypatch.setattr("lintbias.run.tasks.MOST_FINDINGS", 2)
    text = "Use a whitelist.\n\n" * 4
    path = write("a.md", text)
    for flags in ((), (), ("--fix",)):
        ran = lintbias("--format", "concise", *flags)
        assert (ran.status, ran.out.count("tech-term")) == (2, 2)
        assert "a.md: over the limit of" in ran.err
        assert "not checked from line 5" in ran.err
    assert path.read_text() == text
