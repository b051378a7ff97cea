"""Text that went unchecked is never passed over in silence."""

import json

import pytest

import lintbias as api
from lintbias.engine.linter import Linter

NOTE = "something went unchecked"


@pytest.fixture(autouse=True)
def _noted(monkeypatch, write):
    """The front ends must pass on whatever the engine notes, so this one notes a marker."""
    lint = Linter.lint

    def noting(self, source, *arguments, **named):
        result = lint(self, source, *arguments, **named)
        return result._replace(notes=(NOTE,) * ("Marker" in source))

    monkeypatch.setattr(Linter, "lint", noting)
    for name, text in {"a.md": "Marker.", "b.md": "Fine.", "c.md": "Marker."}.items():
        write(name, text)


def test_a_note_is_said_once_with_its_files_and_again_from_the_cache(lintbias, monkeypatch):
    ran = lintbias()
    assert (ran.status, ran.err) == (0, f"lintbias: {NOTE} (2 files: a.md, c.md)\n")
    assert ran.out == "Nothing found in 3 files, but 2 were not fully checked.\n"
    monkeypatch.delattr(Linter, "lint")
    assert lintbias() == ran


@pytest.mark.parametrize("flags", [("--format", "json"), ("--diff",), ("--fix", "-")])
def test_every_kind_of_run_says_it(lintbias, flags):
    assert NOTE in lintbias(*flags, stdin=b"Marker. Use a whitelist.").err


def test_the_reports_for_ci_carry_it(lintbias):
    assert lintbias("--format", "github", "a.md").out.startswith("::warning file=a.md,")
    assert f'<skipped message="{NOTE}"' in lintbias("--format", "junit", "a.md").out
    (invocation,) = json.loads(lintbias("--format", "sarif").out)["runs"][0]["invocations"]
    assert [item["level"] for item in invocation["toolExecutionNotifications"]] == ["warning"] * 2


def test_the_api_logs_it(caplog):
    assert api.lint_text("Marker.", "d.md") == api.lint_paths(["a.md", "b.md"]) == []
    assert caplog.messages == [f"d.md: {NOTE}", f"a.md: {NOTE}"]
