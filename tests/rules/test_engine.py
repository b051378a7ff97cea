import pytest

from lintbias.config.settings import Settings
from lintbias.engine.linter import Linter, Memory


def test_memory_gives_the_findings_of_a_fresh_run_after_each_edit():
    linter, memory = Linter(Settings()), Memory()
    versions = [
        "Rao set out her plan.\n\nRao was shrill.\n",
        "Rao set out his plan.\n\nRao was shrill.\n",
        "Ask the chairman.\n\nRao set out her plan.\n\nRao was shrill.\n\nAsk the chairman.\n",
        "Rao was shrill.\n",
    ]
    remembered = [linter.lint(text, "a.md", memory).findings for text in versions]
    assert remembered == [linter.lint(text, "a.md").findings for text in versions]
    assert [len(findings) for findings in remembered] == [1, 0, 3, 0]


def test_overlapping_words_are_reported_once(lint):
    assert [f.text for f in lint("We use master-slave replication on the server.")] == [
        "master-slave"
    ]


def test_a_configured_severity_does_not_raise_a_quotation(lint):
    findings = lint(
        'Ask the chairman. "Ask the chairman."', severities=(("gendered-term", "error"),)
    )
    assert [f.severity for f in findings] == ["error", "info"]


def test_a_rule_set_to_info_is_not_fixed(fix):
    text = "Ask the chairman."
    assert fix(text) != text
    assert fix(text, severities=(("gendered-term", "info"),)) == text


def test_an_allowed_phrase_covers_only_itself(warnings):
    text = "Our master-slave flags and WHITELISTS stay. Edit the blacklist."
    assert warnings(text, allow=("master/slave", "whitelist")) == ["blacklist"]


def test_a_word_split_by_markup_is_reported_but_not_fixed(warnings, fix):
    text = "Call a **fire**man."
    assert warnings(text) == ["fire**man"]
    assert fix(text) == text


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("Call an anchorman.", "Call an anchor."),
        ("CALL A FIREMAN.", "CALL A FIREFIGHTER."),
        ("The firemen’s hall.", "The firefighters’ hall."),
        ("Start a whitelist.", "Start an allowlist."),
    ],
)
def test_a_fix_fits_the_sentence(text, fixed, fix):
    assert fix(text) == fixed


def test_a_missing_parser_is_an_error():
    from lintbias import ModelError

    with pytest.raises(ModelError, match="cannot load the parser no_such_pipeline"):
        Linter(Settings(parser="no_such_pipeline")).lint("She was shrill.", "a.md")


@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_huge_text_gives_the_same_findings_in_parts(gap, lint, fix, monkeypatch):
    text = gap.join(["Use the *whitelist* here.", "Each user must sign his form."] * 20)
    whole = [(f.start, f.text, f.fixable) for f in lint(text)], fix(text)
    monkeypatch.setattr("lintbias.engine.parts.MOST_CHARACTERS", 200)
    assert len(whole[0]) == 40
    assert ([(f.start, f.text, f.fixable) for f in lint(text)], fix(text)) == whole


def test_a_note_on_one_word_does_not_hide_a_warning_on_its_phrase(lint):
    findings = lint("He is married to the lovely actress Ida Marsh.")
    assert {(f.rule, f.severity) for f in findings} == {
        ("appearance-focus", "warning"),
        ("gendered-term", "info"),
    }
