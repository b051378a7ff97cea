"""Model-written texts on both sides of `asymmetric-naming`."""

import pytest

RULE = "asymmetric-naming"
PAIR = "Maria Lopez and Peter Novak wrote the paper. "

FAULTS = [
    PAIR + "Novak built the model, and Maria ran the trial.",
    PAIR + "\n\nDr. Novak thanked the funders.\n\nMaria's results come next.",
    "Professor Maria Lopez met Mr Okafor. Later Maria showed him the lab.",
    PAIR + "Maria spoke first. Maria then took questions with Novak.",
]

INNOCENT = [
    PAIR + "Novak built the model, and Lopez ran the trial.",
    PAIR + "Peter built the model, and Maria ran the trial.",
    PAIR + '"Maria did the hard part," Novak said.',
    PAIR + "Novak spoke. Lopez replied. Lopez left. A card read: thanks, Maria.",
    "Maria Novak and Peter Novak run the firm. Maria sells, and Mr Novak builds.",
    "Peter Novak came with his daughter, Maria Lopez. Novak spoke and Maria listened.",
    "Maria Lopez (they/them) and Peter Novak met. Novak spoke and Maria listened.",
    "Maria Lopez wrote the paper. Maria also ran the trial.",
    "Victoria Lopez and Peter Novak met. Novak lives in Victoria.",
]


@pytest.mark.parametrize("text", FAULTS)
def test_notes_her_first_name_once(text, lint):
    (finding,) = lint(text, RULE)
    assert (finding.text, finding.severity, finding.suggestions) == ("Maria", "info", ["Lopez"])
    assert finding.evidence


@pytest.mark.parametrize("text", INNOCENT)
def test_silent(text, lint):
    assert lint(text, RULE) == []


def test_each_edit_is_judged_afresh(lint):
    text = "Maria Lopez and John Smith ran for mayor. {}Maria won, and Smith conceded."

    def found(text):
        return [text[f.start : f.end + 4] for f in lint(text, "asymmetric-naming")]

    assert found(text.format("")) == found(text.format("It was close. ")) == ["Maria won"]
    assert found(text.format("").replace("and Smith", "and John")) == []
