import json

import pytest

import lintbias

DUTIES = "You will plan the rota. You will keep the records. Training is given."
GENDER = "Being a woman is an occupational requirement of this post under Schedule 9."
FAITH = "There is a genuine occupational requirement that the postholder shares our faith."


@pytest.mark.parametrize(
    ("asked", "ground", "rules"),
    [
        ("Female applicants only.", GENDER, set()),
        ("Christian applicants only.", FAITH, set()),
        ("Christian applicants only.", GENDER, {"identity-requirement"}),
        ("Female applicants only.", FAITH, {"gender-requirement"}),
        (
            "Female applicants only.",
            "We hire without regard to sex, except where it is an occupational qualification.",
            {"gender-requirement"},
        ),
    ],
)
def test_a_lawful_ground_anywhere_clears_that_ground_alone(lint, asked, ground, rules):
    findings = lint("\n\n".join((asked, *[DUTIES] * 9, ground)), profile="job-posting")
    assert {finding.rule for finding in findings if finding.severity == "error"} == rules


POSTS = [("Refuge worker", f"Female applicants only. {GENDER}"), ("Driver", "Men only.")]
FILES = {
    "jobs.csv": "title,description\n" + "".join(f'{title},"{text}"\n' for title, text in POSTS),
    "jobs.json": json.dumps({"jobs": [{"text": text, "title": title} for title, text in POSTS]}),
    "jobs.yaml": "".join(f"- title: {title}\n  text: {text}\n" for title, text in POSTS),
}


@pytest.mark.parametrize("name", FILES)
def test_one_postings_ground_does_not_clear_the_next_in_the_file(name):
    findings = lintbias.lint_text(FILES[name], name, {"profile": "job-posting"})
    assert [finding.text for finding in findings] == ["Men only"]


def test_the_sections_of_one_posting_share_its_ground():
    sections = [
        {"title": "Who", "text": "Female applicants only."},
        {"title": "Law", "text": GENDER},
    ]
    text = json.dumps({"title": "Refuge worker", "sections": sections})
    assert lintbias.lint_text(text, "job.json", {"profile": "job-posting"}) == []
