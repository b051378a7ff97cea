"""Shares a text's sentences out among the people that it is about."""

from collections.abc import Sequence
from typing import NamedTuple

from lintbias.language.first_names import Gender
from lintbias.language.text import Sentence
from lintbias.people.clauses import SUBJECTS
from lintbias.people.index import Index
from lintbias.people.noun_phrases import SPEAKERS
from lintbias.people.person import Person


class Account(NamedTuple):
    """What a text says of one woman or man."""

    gender: Gender
    name: str
    """The fullest that the text gives; empty for someone who is only he or she."""
    sentences: list[Sentence]


def accounts_in(sentences: Sequence[Sentence]) -> list[Account]:
    """People of unknown gender, or who use they, get none. It parses every sentence."""
    index = Index(sentences)
    accounts: dict[Person, Account] = {}
    subjects: list[Person] = []
    for sentence, mentions in index.mentions.items():
        people = {m: p for m in mentions if (p := index.person.get(m)) and p.is_person}
        meant = [p for m, p in people.items() if p.gender and (p.words or m.is_pronoun or p.linked)]
        # A sentence that mentions nobody goes on with its paragraph's subject.
        if meant or sentence.index == 0 or any(m.words and m.salience < 2 for m in people):
            subjects = list(dict.fromkeys(meant))
        elif not SPEAKERS.isdisjoint(sentence.vocabulary) and any(
            token.lower in SPEAKERS and token.dep in SUBJECTS for token in sentence.tokens
        ):
            subjects = []
        if sentence.tokens and _is_an_instruction(sentence):
            continue
        for person in subjects:
            if (gender := person.gender) and not person.is_guess:
                accounts.setdefault(person, Account(gender, person.name, []))
                accounts[person].sentences.append(sentence)
    return list(accounts.values())


def _is_an_instruction(sentence: Sentence) -> bool:
    """It says what the reader should do, and nothing of anyone."""
    first = sentence.tokens[0]
    return first.tag == "VB" and first.dep == "ROOT"
