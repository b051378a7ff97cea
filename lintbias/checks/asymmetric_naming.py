"""A woman called by her first name, near a man who is given his surname or title.

A sketch of the index, which needs no model, finds such pairs. Only their sentences are parsed.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from lintbias.checks.base import DocumentCheck, Flag, Support
from lintbias.core.findings import Edit, Replacement
from lintbias.language.first_names import gender_of_given_name
from lintbias.language.honorifics import TITLES
from lintbias.language.text import Passage, Text, remembered
from lintbias.packs.library import shipped_reference
from lintbias.people import identify
from lintbias.people.index import Index
from lintbias.people.names import Mention, names_in
from lintbias.people.person import Person

_RULE = "asymmetric-naming"
_NEARBY_PASSAGES = 10
_MEN_TRIED = 3


class _Suspect(NamedTuple):
    """Mentions are given by their place among the text's names, which outlasts an edit."""

    name: str
    surname: str
    hers: int
    contrasts: list[int]


class AsymmetricNaming(DocumentCheck):
    rules = frozenset({_RULE})
    _last: tuple[object, list[_Suspect]] = (None, [])

    def check(self, text: Text) -> Iterator[Flag]:
        firsts = {n for p in text.passages if p.may_name_a_woman for n in _womens_first_names(p)}
        naming = (p for p in text.passages if firsts and not firsts.isdisjoint(p.capitalised))
        if not any(n.text in firsts for p in naming for s in p.sentences for n in names_in(s)):
            return
        names = [name for passage in text.passages for name in _names(passage)]
        # Most edits change no name, and a long text's sketch takes longer than all other rules.
        key, (known, suspects) = list(map(_outline, text.passages)), self._last
        if key != known:
            suspects = list(_suspects(names, text))
            self._last = key, suspects
        for suspect in suspects:
            contrasts, hers = (names[number] for number in suspect.contrasts), names[suspect.hers]
            his = next((m for m in contrasts if _is_surely(m, "male", text)), None)
            if his and _is_surely(hers, "female", text):
                yield _flag(suspect, hers, his)


def _suspects(names: list[Mention], text: Text) -> Iterator[_Suspect]:
    numbers = {name: number for number, name in enumerate(names)}
    sketch = Index(dict.fromkeys(name.sentence for name in names), names_in)
    surnames = Counter(person.words[-1] for person in sketch.named)
    uses = {person: _uses(person, sketch) for person in sketch.named}
    men = [(p, *uses[p]) for p in uses if p.gender == "male" or _is_titled_only(p)]

    def place(mention: Mention) -> int:
        return text.place_of(mention.sentence.passage)

    def near(mentions: list[Mention], own: Mention) -> list[int]:
        first = bisect_left(mentions, place(own) - _NEARBY_PASSAGES, key=place)
        found = mentions[first : first + _MEN_TRIED]
        return [numbers[m] for m in found if place(m) <= place(own) + _NEARBY_PASSAGES]

    formal = sorted((m for _, first, last in men if not first for m in last), key=place)
    familiar = sorted((m for p, first, _ in men if p.gender for m in first), key=place)
    for woman, (first, last) in uses.items():
        # Relatives, children and those who share a surname rightly go by their first names.
        is_open = woman.gender == "female" or _is_titled_only(woman)
        is_open &= len(woman.words) > 1 and not any(m.is_relative for m in woman.mentions)
        if not is_open or len(first) <= len(last) or surnames[woman.words[-1]] > 1:
            continue
        if not near(familiar, first[0]):
            surname = woman.name.partition(" ")[2] if woman.words[1].islower() else woman.words[-1]
            yield _Suspect(woman.name, surname, numbers[first[0]], near(formal, first[0]))


@remembered
def _names(passage: Passage) -> list[Mention]:
    body = () if passage.kind == "heading" else passage.sentences
    return [name for s in body if s.casing == "sentence" for name in names_in(s)]


@remembered
def _outline(passage: Passage) -> list[object]:
    """All that the sketch reads of a passage."""
    return [
        (n.text, n.words, n.role, n.gender, n.pronouns, n.signs, n.is_relative, n.is_quoted)
        for n in _names(passage)
    ]


@remembered
def _womens_first_names(passage: Passage) -> list[str]:
    return [
        name.words[0]
        for sentence in passage.sentences
        for name in names_in(sentence)
        if len(name.words) > 1 and name.signs > 0
        if name.role in TITLES or gender_of_given_name(name.words[0]) == "female"
    ]


def _is_titled_only(person: Person) -> bool:
    """Pronouns, which the sketch does not read, may yet give such a person a gender."""
    return person.gender is None and not person.pronouns and person.mentions[0].role in TITLES


def _uses(person: Person, sketch: Index) -> tuple[list[Mention], list[Mention]]:
    """The writer's own uses of the first name alone, and of the surname or a title."""
    short = [m for m in person.mentions if len(m.words) == 1 and not m.is_quoted]
    short = [m for m in short if m not in sketch.doubtful and m.signs >= 0]
    if len(person.words) == 1:
        return [], short if short and short[0].role else []
    first = [m for m in short if m.words[0] != person.words[-1] and not m.role]
    return first, [m for m in short if m not in first]


def _is_surely(name: Mention, gender: str, text: Text) -> bool:
    person = identify(name, text.scene(name.sentence))
    if person is None or person.is_guess or person.gender != gender:
        return False
    return gender == "male" or not any(m.is_relative for m in person.mentions)


def _flag(woman: _Suspect, hers: Mention, his: Mention) -> Flag:
    his_name = f"{his.role.capitalize()} {his.text}".strip()
    return Flag(
        _RULE,
        hers.sentence,
        hers.start,
        hers.end,
        f"{woman.name} is called “{hers.text}” while a man is “{his_name}”, "
        "which makes her seem the junior.",
        advice="Name everyone in the same way.",
        reference=shipped_reference("writing-about-women"),
        replacements=(Replacement(woman.surname, (Edit(hers.start, hers.end, woman.surname),)),),
        evidence=(Support(his.sentence, his.start, his.end, f"he is “{his_name}”"),),
    )


CHECK = AsymmetricNaming
