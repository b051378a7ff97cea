"""Builds the table of words that running text uses as surnames, and seldom otherwise."""

from collections import Counter
from collections.abc import Container, Iterable

from lintbias.language.honorifics import TITLES
from lintbias.language.surnames import HEADER

_BEFORE_A_THING = frozenset(("in", "near", "at", "across", "throughout", "the", "a", "an"))


def find_surnames(paragraphs: Iterable[str], first_names: Container[str]) -> set[str]:
    """Words that end a name after a first name, an initial or a title."""
    surname, other = Counter[str](), Counter[str]()
    for paragraph in paragraphs:
        words = ["", *paragraph.split(), ""]
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            if not word.isalpha() or len(word) < 3:
                continue
            if word.islower():
                other[word.title()] += 1
            elif word.isupper() or after[:1].isupper():
                continue
            elif before in first_names or _is_initial_or_title(before):
                surname[word] += 1
            elif before.lower() in _BEFORE_A_THING and after != "'s":
                other[word] += 1
    return {word for word, uses in surname.items() if uses >= 2 * other[word]}


def format_surnames(surnames: Iterable[str]) -> str:
    return "\n".join((HEADER, *sorted(surnames))) + "\n"


def _is_initial_or_title(word: str) -> bool:
    is_initial = len(word) == 2 and word.endswith(".")
    return word.istitle() and (is_initial or word.rstrip(".").lower() in TITLES)
