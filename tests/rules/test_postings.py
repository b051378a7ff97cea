"""The three posting rules. The sentences are in postings/, with brackets round each fault."""

import re
from pathlib import Path

import pytest

GENDER, PERSONAL, CODED = RULES = ("gender-requirement", "personal-requirement", "coded-wording")


def sentences(name):
    return (Path(__file__).parent / "postings" / f"{name}.txt").read_text("utf-8").splitlines()


def is_caught(lint, marked, rule, profile):
    start, end = marked.index("["), marked.index("]") - 1
    found = lint(re.sub(r"[][]", "", marked), rule, profile=profile)
    return any(f.severity != "info" and f.start < end and start < f.end for f in found)


@pytest.mark.parametrize("profile", ["prose", "job-posting"])
def test_a_job_reserved_for_one_gender_is_found_in_any_text(lint, profile):
    marked = sentences("gender-in-any-text")
    assert [text for text in marked if not is_caught(lint, text, GENDER, profile)] == []


@pytest.mark.parametrize("rule", RULES)
def test_faults_in_a_posting_are_found(lint, rule):
    marked = sentences(rule)
    assert [text for text in marked if not is_caught(lint, text, rule, "job-posting")] == []


@pytest.mark.parametrize("text", sentences("fair-postings"))
def test_a_fair_posting_is_left_alone(warnings, text):
    assert warnings(text, *RULES, "identity-requirement", profile="job-posting") == []


def test_fair_prose_is_left_alone(warnings):
    assert [t for t in sentences("fair-prose") if warnings(t, *RULES, profile="prose")] == []


def test_only_the_gender_rule_reads_prose(warnings):
    text = "You are a young rockstar. Male applicants only."
    assert warnings(text, *RULES, profile="prose") == ["Male applicants only"]
    assert warnings(text, *RULES, profile="job-posting") == [
        "young",
        "rockstar",
        "Male applicants only",
    ]


def test_the_auto_profile_applies_the_rules_to_an_advertisement(warnings):
    text = "# Bookkeeper\n\nWe are hiring.\n\n- Under 35\n- Native English speaker\n\nSend your CV."
    assert warnings(text, *RULES) == ["Under 35", "Native English speaker"]


def test_a_ground_in_a_neighbouring_sentence_makes_the_requirement_lawful(warnings):
    text = "Female applicants only.\n\nThis is an occupational requirement."
    assert warnings(text, GENDER) == []


@pytest.mark.parametrize(
    "boilerplate",
    [
        "We are an equal opportunity and affirmative action employer.",
        "This is an exempt position, and you must be legally able to work here.",
        "You will have a key part to play.",
    ],
)
def test_boilerplate_excuses_nothing(warnings, boilerplate):
    assert warnings(f"Male applicants only. {boilerplate}", GENDER) == ["Male applicants only"]


def test_a_quoted_advertisement_is_only_info(lint):
    [finding] = lint("> Male applicants only.", GENDER)
    assert finding.severity == "info"


@pytest.mark.parametrize(
    ("text", "is_fault"),
    [
        ("Requirements: slim, tall and punctual.", True),
        ("These are the traits that we value in applicants: young, quick and tidy.", True),
        ("Think of a notebook that lives in a pocket: slim, beautiful and fast.", False),
        ("The park caters for all sorts of visitor needs: tall and short, young and old.", False),
    ],
)
def test_a_list_after_a_colon_describes_what_came_before(text, is_fault, warnings):
    assert bool(warnings(text, "personal-requirement", profile="job-posting")) == is_fault


def test_to_man_a_desk_is_a_term_and_no_requirement(lint):
    findings = lint("Man the front desk.", profile="job-posting")
    assert [finding.rule for finding in findings] == ["gendered-term"]
