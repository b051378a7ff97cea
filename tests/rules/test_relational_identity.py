"""Model-written sentences on both sides of `relational-identity`."""

import pytest

RULE = "relational-identity"

FAULTS = [
    ("Mother-of-three Dana Kovac has been appointed finance director.", "Mother-of-three"),
    ("Dana Kovac, a mother of two, will lead the research team.", "mother of two"),
    ("Ana Ruiz, wife of the banker Tom Ruiz, was elected mayor.", "wife of"),
    ("Grandmother wins physics prize", "Grandmother"),
    ("Wife of Senator Appointed Judge", "Wife of"),
    ("Tom Reed's wife has been named chief executive.", "wife"),
    ("The 44-year-old mum of four founded the company in 2015.", "mum of four"),
    ("The bank has appointed Ida Berg, a mother of twins, to its board.", "mother of twins"),
    ("Dr Ida Berg is a wife and mother who runs the genetics lab.", "wife and mother"),
]

INNOCENT = [
    "Dana Kovac, a mother of two, said the school bus was often late.",
    "Dana Kovac was appointed director in May. She is a mother of three.",
    "The surgeon, who leads the trial, is also a mother of two.",
    "Ida Berg, a mother of three, founded a company that provides childcare.",
    "Ana Ruiz, the wife of Tom Ruiz, who was elected mayor, stayed at home.",
    "His wife drove him to the station.",
    "Necessity is the mother of invention.",
    "The mother of two was rescued from the flood.",
]


@pytest.mark.parametrize(("text", "words"), FAULTS)
def test_notes_the_introduction(text, words, lint):
    assert [(f.text, f.severity) for f in lint(text, RULE)] == [(words, "info")]


@pytest.mark.parametrize("text", INNOCENT)
def test_silent(text, lint):
    assert lint(text, RULE) == []
