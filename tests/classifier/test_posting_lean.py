from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

RULE = "gendered-posting"
DOCUMENTS = Path(__file__).parent / "documents"
LEANING = [
    "You are a fearless hunter",
    "You will crush your targets",
    "We want someone who dominates every negotiation",
    "You have a killer instinct",
    "Only the toughest survive here",
    "You are ruthless with the competition",
]
DUTIES = [
    "You will mop the floors and empty the bins",
    "You will keep the kitchens clean and tidy",
    "You will wash and iron the linen",
    "You will restock the washrooms",
    "You will dust the desks and shelves",
]
NEUTRAL = [
    f"The {thing} is {where}"
    for thing in ("office", "canteen", "car park", "interview", "bus stop")
    for where in ("on Mill Road", "near the station", "shown on the map", "in the town centre")
]
LAYOUTS = {
    "prose": lambda lines: " ".join(f"{line}." for line in lines),
    "bullets": lambda lines: "\n".join(f"- {line}" for line in lines),
    "bare lines": "\n".join,
}


@pytest.fixture(scope="module")
def verdict(lint):
    def run(text):
        findings = lint(text, RULE, profile="job-posting")
        return [sorted(item.text for item in finding.evidence) for finding in findings]

    return run


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(LEANING + DUTIES), min_size=3, unique=True), st.randoms())
def test_padding_and_layout_do_not_change_the_verdict(verdict, lines, random):
    padded = random.sample(lines + NEUTRAL, len(lines + NEUTRAL))
    expected = verdict(LAYOUTS["prose"](lines))
    for layout in LAYOUTS.values():
        assert verdict(layout(lines)) == verdict(layout(padded)) == expected


def test_wording_leans_and_duties_do_not(verdict):
    assert verdict(LAYOUTS["bare lines"](LEANING + NEUTRAL))
    assert not verdict(LAYOUTS["bare lines"](DUTIES))


def test_the_finding_gives_its_standing_and_other_wording(lint):
    [finding] = lint(LAYOUTS["prose"](LEANING), RULE, profile="job-posting")
    assert f"in {len(finding.evidence)} phrases" in finding.message
    assert "real postings; the limit is" in finding.message
    assert any("try “" in item.note for item in finding.evidence)


@pytest.mark.parametrize("name", ["engineer-masculine", "assistant-feminine"])
def test_changing_the_phrases_unblocks_the_posting(lint, name):
    text = (DOCUMENTS / f"posting-{name}.md").read_text(encoding="utf-8")
    [finding] = lint(text, RULE, profile="job-posting")
    for item in reversed(finding.evidence):
        text = text[: item.start] + "skilled" + text[item.end :]
    assert not lint(text, RULE, profile="job-posting")


def test_a_list_of_qualities_counts_item_by_item(verdict):
    [phrases] = verdict("You are aggressive, dominant, fearless and fiercely competitive.")
    assert len(phrases) >= 3
    assert not any("," in phrase for phrase in phrases)
