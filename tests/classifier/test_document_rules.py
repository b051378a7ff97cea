from pathlib import Path

import pytest

DOCUMENTS = Path(__file__).parent / "documents"
RULES = ("stereotyped-portrayal", "gendered-posting", "sexist-statement")
PORTRAYAL, POSTING, _ = RULES


def named(*patterns):
    return sorted(path.name for pattern in patterns for path in DOCUMENTS.glob(pattern))


def document(name):
    return (DOCUMENTS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", named("*-stereotyped.*"))
def test_a_stereotyped_account_gets_one_finding(lint, name):
    text = document(name)
    [finding] = lint(text, PORTRAYAL, path=name)
    assert ("feminine" if "woman" in name else "masculine") in finding.message
    assert len(finding.evidence) >= 3
    assert all(text[item.start : item.end] == item.text for item in finding.evidence)


@pytest.mark.parametrize("name", named("*-masculine.md", "*-feminine.md"))
def test_a_leaning_posting_gets_one_finding(lint, name):
    [finding] = lint(document(name), POSTING, profile="job-posting")
    assert f"leans {name.removesuffix('.md').rpartition('-')[2]}" in finding.message
    assert len(finding.evidence) >= 3
    assert not lint(document(name), POSTING, profile="prose")


@pytest.mark.parametrize("name", named("*-plain.*", "*-contrary.*"))
def test_plain_and_contrary_documents_pass(lint, name):
    profile = "job-posting" if "posting" in name else "prose"
    assert not lint(document(name), *RULES, path=name, profile=profile)


def test_each_person_is_judged_apart(lint):
    names = ("surgeon-woman-stereotyped.md", "profile-woman-plain.md", "chef-man-stereotyped.md")
    first, second = lint("\n".join(map(document, names)), PORTRAYAL)
    assert "Ilse Varga" in first.message
    assert "Tobias Renn" in second.message


def test_the_end_of_a_long_account_is_read(lint):
    plain = document("surgeon-woman-plain.md") * 30
    [finding] = lint(plain + document("surgeon-woman-stereotyped.md"), PORTRAYAL)
    assert finding.start > len(plain)


def test_an_unnamed_person_counts(lint):
    text = document("surgeon-woman-stereotyped.md").partition("\n")[2]
    [finding] = lint(text.replace("Ilse Varga", "She").replace("Varga", "She"), PORTRAYAL)
    assert "this woman" in finding.message


@pytest.mark.parametrize(
    "text",
    [
        "She cooked dinner.",
        "She cooked dinner. She wept over it.",
        "Ash Doyle cries easily. They bake for everyone. They look lovely. They never argue.",
        "> " + document("athlete-woman-stereotyped.txt").replace("\n", "\n> "),
        "Elle pleure souvent. Elle est très belle et douce. Elle fait le ménage pour les enfants.",
    ],
)
def test_no_portrayal_without_a_pattern_in_the_writers_words(lint, text):
    assert not lint(text, PORTRAYAL)


def test_a_posting_in_another_language_gets_no_finding(lint):
    text = (
        "Wir suchen einen harten Killer für den Vertrieb. Sie sind dominant und aggressiv. "
        "Sie sind ein Alpha und der Boss. Nur die Starken sind bei uns richtig."
    )
    assert not lint(text, *RULES, profile="job-posting")


def test_instructions_portray_nobody(lint):
    text = (
        "The mother needs rest, and she sleeps a lot. Keep her bed clean and tidy. "
        "Wash her blankets and fold them neatly. Dust the shelves near her. Scrub her bowl."
    )
    assert not lint(text, "stereotyped-portrayal", sensitivity="high")
