"""What the rules ask of the index."""

import pytest

from lintbias.config import Settings
from lintbias.engine.linter import Memory, linter_for
from lintbias.people import accounts_in, could_mean_someone, subject_gender

FILLER = "The minutes were approved.\n\n" * 12


@pytest.mark.parametrize(
    ("source", "pronouns"),
    [
        ("She crossed her [shapely legs].", "female"),
        ("[Her shapely legs] drew stares.", "female"),
        ("Maria Novak, [a leggy blonde], spoke first.", "female"),
        ("Peter Novak met Ms Okoye, who [looked radiant in red].", "female"),
        ("Ms Okoye thought that Peter Novak was [dashing].", "male"),
        ("Xiadani Okonjo runs the port. She is new. Okonjo [has kept her figure].", "female"),
        ("The senator arrived in [a tight dress], and she smiled.", "female"),
        ("Maria Novak came in. [Heels clicking, hair perfect].", "female"),
        ("Okonjo married Maria Novak. She is a nurse. Okonjo is [petite].", None),
        ("Dr Adeyemi is [abrasive].", None),
        ("The building is [elegant].", None),
        ("Sarah Jones (he/they) chairs the board. Sarah was [shrill].", "they"),
        (f"Sam Lee uses they/them pronouns.\n\n{FILLER}Sam is [abrasive].", "they"),
        (f"Sarah Jones (she/they) chairs.\n\n{FILLER}Sarah spoke. She was [shrill].", "they"),
        (f"Xiadani Okonjo runs the port. She is new.\n\n{FILLER}Okonjo is [petite].", "female"),
    ],
)
def test_subject_gender(analyse, source, pronouns):
    text = analyse(source.replace("[", "").replace("]", ""))
    *_, sentence = text.sentences()
    phrase = source[source.index("[") + 1 : source.index("]")]
    start = sentence.text.index(phrase)
    assert subject_gender(text.scene(sentence), start, start + len(phrase)) == pronouns


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Peter Novak runs the port. He must sign each order.", True),
        ("Dr Adeyemi runs the clinic. He must sign each order.", True),
        ("Ask @kpatel, as he knows the code.", True),
        ("My manager is away. He will sign it.", True),
        ("The host opened the door. He smiled.", True),
        ("Maria Novak wrote the rules. An employee must show his badge.", False),
        ("The employee must show his badge.", False),
        ("If a user forgets his password, he can reset it in Google Chrome.", False),
        ("Each clerk should tell his supervisor.", False),
        (f"Peter Novak wrote the rules.\n\n{FILLER}An employee must show his badge.", False),
    ],
)
def test_could_mean_someone(analyse, source, expected):
    text = analyse(source)
    *_, sentence = text.sentences()
    assert could_mean_someone(text.scene(sentence), "male") is expected


def test_a_full_name_settles_it_without_the_parser(analyse):
    text = analyse("Peter Novak was born in Brno. He studied law.", parser="no-such-pipeline")
    assert could_mean_someone(text.scene(text.passages[0].sentences[1]), "male")


def test_accounts(analyse):
    text = analyse("Maria Novak bakes. The oven is hot. She sings.\n\nPeter Lund rows. I watch.")
    accounts = accounts_in(list(text.sentences()))
    assert [(a.name, a.gender, len(a.sentences)) for a in accounts] == [
        ("Maria Novak", "female", 3),
        ("Peter Lund", "male", 1),
    ]


def test_an_edit_far_away_changes_a_remembered_finding():
    linter, memory = linter_for(Settings(rules=frozenset({"loaded-description"}))), Memory()
    found = [
        len(linter.lint(f"{opening}\n\n{FILLER}Sarah was shrill.", "a.md", memory).findings)
        for opening in ("Sarah Jones chairs.", "Sarah Jones (he/they) chairs.", "Sarah Jones does.")
    ]
    assert found == [1, 0, 1]
