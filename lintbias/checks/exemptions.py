"""A lawful ground that a posting states anywhere clears its requirements on that ground."""

from collections import defaultdict

from lintbias.checks.base import Flag
from lintbias.language.text import Passage, Sentence, Text
from lintbias.packs.library import shipped_library

_GROUNDS = {
    "gender-requirement": "gender-grounds",
    "identity-requirement": "identity-grounds",
    "personal-requirement": "personal-grounds",
}
# Boilerplate that keeps the right to an exemption claims none.
_RESERVATIONS = frozenset(("except", "unless", "regardless", "regard", "overtime", "flsa"))


def without_exempt(flags: list[Flag], text: Text) -> list[Flag]:
    asks = defaultdict[Passage, list[Flag]](list)
    for flag in (flag for flag in flags if flag.rule in _GROUNDS):
        asks[flag.sentence.passage].append(flag)
    cleared = set[tuple[Sentence, str]]()
    for posting in text.records() if asks else ():
        if own := [flag for passage in posting.passages for flag in asks.get(passage, ())]:
            exempt = _exempt_rules(own, posting)
            cleared.update((flag.sentence, flag.rule) for flag in own if flag.rule in exempt)
    return [flag for flag in flags if (flag.sentence, flag.rule) not in cleared]


def _exempt_rules(flags: list[Flag], text: Text) -> set[str]:
    asked = {flag.rule for flag in flags}
    lists, exempt = shipped_library().lists, set[str]()
    for sentence in filter(_states_an_exemption, text.sentences()):
        named = {rule for rule in _GROUNDS if sentence.vocabulary & set(lists[_GROUNDS[rule]])}
        # "This is an occupational requirement" covers what stands just before it.
        before = text.scene(sentence).before[-2:]
        near = {flag.rule for flag in flags if flag.sentence in (sentence, *before)} & asked
        exempt |= named or near or (asked if len(asked) == 1 else asked & {"gender-requirement"})
    return exempt


def _states_an_exemption(sentence: Sentence) -> bool:
    phrases, lower = shipped_library().lists["stated-exemption"], sentence.text.lower()
    return any(p in lower for p in phrases) and _RESERVATIONS.isdisjoint(sentence.vocabulary)
