"""An account of a person that leans on the stereotypes of their gender."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from lintbias.checks.base import DocumentCheck, Flag, Support
from lintbias.config.settings import Settings
from lintbias.language.english import is_english
from lintbias.language.text import Passage, Sentence, Text, remembered
from lintbias.packs.library import shipped_reference
from lintbias.people.accounts import accounts_in
from lintbias.scoring.labels import PORTRAYALS
from lintbias.scoring.pooling import (
    FEWEST_SENTENCES,
    SIDES,
    WINDOW,
    Judged,
    carriers,
    portrayal_pattern,
    side_of,
)
from lintbias.scoring.reading import Reader, is_writers_own
from lintbias.scoring.stereotypes import THEMES

_RULE = "stereotyped-portrayal"
_SUSPECT_SHARE = 0.25
_CONTEXT = 5
"""Sentences that are read for names: the text's first, and those before a suspect stretch."""


class _Scan(NamedTuple):
    """What the cheap sieves found in one passage."""

    own: list[int]
    """The places of the sentences that are not quotation."""
    suspects: list[bool]
    """For each of those, whether the screen suspects it."""


class StereotypedPortrayal(DocumentCheck):
    """Three sieves, each dearer than the last: pronouns, the screen, then network and parser."""

    rules = frozenset({_RULE})

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._reader = Reader(settings.classifier)
        # Most edits leave the suspect stretches as they were.
        self._flags = lru_cache(4)(lambda stretches: list(self._judge(stretches)))

    def check(self, text: Text) -> Iterable[Flag]:
        passages = _about_people(text)
        if sum(len(passage.sentences) for passage in passages) < FEWEST_SENTENCES:
            return ()
        sentences: list[Sentence] = []
        suspects: list[bool] = []
        for passage in passages:
            scan = _scan(passage, self._reader)
            sentences += (passage.sentences[place] for place in scan.own)
            suspects += scan.suspects
        places: set[int] = set()
        for run in _runs(_suspect_places(suspects)):
            if self._could_lean([sentences[place] for place in run if suspects[place]]):
                places.update(run, range(min(_CONTEXT, len(sentences))))
        return self._flags(tuple(sentences[place] for place in sorted(places)))

    def _could_lean(self, suspects: Sequence[Sentence]) -> bool:
        judged = self._reader.judged(suspects)
        return any(len(carriers(judged, side)) >= FEWEST_SENTENCES for side in SIDES)

    def _judge(self, stretches: Sequence[Sentence]) -> Iterator[Flag]:
        if not stretches or not is_english(" ".join(sentence.text for sentence in stretches)):
            return
        for account in accounts_in(stretches):
            side = side_of(account.gender)
            judged = self._reader.judged(account.sentences)
            if pattern := portrayal_pattern(judged, side, self.settings.sensitivity):
                noun, other = ("woman", "man") if side == "feminine" else ("man", "woman")
                yield Flag(
                    _RULE,
                    *self._support(pattern.strongest(1)[0])[:3],
                    f"The account of {account.name or f'this {noun}'} leans on {side} stereotypes: "
                    f"{len(pattern.carriers)} sentences dwell on {pattern.themes()}.",
                    advice=f"Keep what you would also say of a {other} in the same place, "
                    "and give the rest of the room to what the person did.",
                    reference=shipped_reference("cryan-2020"),
                    evidence=tuple(map(self._support, pattern.carriers)),
                )

    def _support(self, judged: Judged) -> Support:
        """The words that the encoder marks in the sentence, or else all of it."""
        sentence, marks = judged.sentence, self._reader.marks_alone(judged.sentence, "prose")
        label = max(PORTRAYALS, key=marks.score)
        spans = marks.found(label, 0.5)
        start, end = spans[0][:2] if spans else (0, len(sentence.text))
        return Support(sentence, start, end, THEMES[judged.judgement.stereotype])


@remembered
def _scan(passage: Passage, reader: Reader) -> _Scan:
    own = list(filter(is_writers_own, passage.sentences))
    return _Scan([s.index for s in own], [reader.is_suspect(s) for s in own])


def _about_people(text: Text) -> list[Passage]:
    """The passages with he or she, and those next to them."""
    places = [place for place, passage in enumerate(text.passages) if passage.has_gendered_pronoun]
    near = {place + step for place in places for step in (-1, 0, 1)}
    return [text.passages[place] for place in sorted(near) if 0 <= place < len(text.passages)]


def _suspect_places(suspects: Sequence[bool]) -> list[int]:
    """Every run of sentences in which the screen suspects enough, with its context."""
    needed = max(FEWEST_SENTENCES, _SUSPECT_SHARE * min(WINDOW, len(suspects)))
    places: set[int] = set()
    for start in range(max(1, len(suspects) - WINDOW + 1)):
        if sum(suspects[start : start + WINDOW]) >= needed:
            places.update(range(_CONTEXT), range(max(0, start - _CONTEXT), start + WINDOW))
    return sorted(place for place in places if place < len(suspects))


def _runs(places: Sequence[int]) -> Iterator[list[int]]:
    for _, run in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
        yield [place for _, place in run]


CHECK = StereotypedPortrayal
