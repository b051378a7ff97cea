"""Phrases that no list holds, or that a list is too strict to match, as the encoder marks them."""

import re
from collections.abc import Iterator

from lintbias.checks.base import Flag, SentenceCheck
from lintbias.checks.exemptions import without_exempt
from lintbias.checks.labels import Label, labels_for, rules_with
from lintbias.config.settings import Settings
from lintbias.language.first_names import female_first_names
from lintbias.language.parser import head_of_span
from lintbias.language.text import Genre, Scene, Sentence, Text
from lintbias.language.words import vocabulary_of
from lintbias.packs.library import libraries_for
from lintbias.packs.matching import sightings
from lintbias.people import is_negated, may_show_a_woman, subject_gender
from lintbias.people.proper_names import is_in_identifier, is_in_name
from lintbias.rewrite.reversal import reversal
from lintbias.scoring.labels import PORTRAYALS, REFERENCE, REQUIREMENTS, TERMS
from lintbias.scoring.reading import Reader

_LABELS = (*TERMS, *PORTRAYALS, *REQUIREMENTS, "coded", *REFERENCE)
_WORTH_CONTEXT, _CERTAIN = 0.1, 0.985
_MANUAL = re.compile(r"\bman (?:pages?\b|\d)|\b(?:run|type|use|see|try) man\b", re.I)


class MarkedWording(SentenceCheck):
    rules = rules_with(_LABELS)
    # A pack's entry has the better explanation, and suggestions.
    precedence = 0

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._reader = Reader(settings.classifier)
        self._libraries = libraries_for(settings.packs)
        self._labels = [
            label._replace(cues=label.cues | female_first_names())
            if label.cues and label.name in PORTRAYALS
            else label
            for label in labels_for(settings, _LABELS)
        ]

    def is_triggered(self, vocabulary: frozenset[str], genre: Genre) -> bool:
        return any(label.is_cued(vocabulary, genre) for label in self._labels)

    def check(self, scene: Scene) -> Iterator[Flag]:
        sentence, is_reference = scene.sentence, scene.genre == "reference"
        for label in self._labels:
            if not label.is_cued(sentence.vocabulary, scene.genre):
                continue
            if not is_reference and not self._reader.may_hold(sentence, label.name):
                continue
            marks = self._reader.marks_alone(sentence, scene.genre)
            # The sentence before tells a character in a plot from a real woman.
            if label.name == "looks" and not is_reference and marks.score("looks") > _WORTH_CONTEXT:
                marks = self._reader.marks(scene)
            for start, end, _ in marks.found(label.name, label.threshold):
                if self._is_left_to_the_packs(label, scene, start, end, marks.score(label.name)):
                    continue
                flag = label.flag(sentence, start, end)
                if label.name not in PORTRAYALS or (is_reference and label.name == "looks"):
                    if label.name not in TERMS or _is_term(label, sentence, start, end):
                        yield flag
                elif _may_describe_a_woman(label, scene, start, end):
                    yield flag._replace(swap=reversal(sentence, 0, 0))

    def _is_left_to_the_packs(
        self, label: Label, scene: Scene, start: int, end: int, score: float
    ) -> bool:
        """The model is quick to mark a listed word, so where a pack passed it, it must be sure."""
        if label.name in REFERENCE or (label.name == "looks" and may_show_a_woman(scene)):
            return False
        entries = (
            entry
            for library in self._libraries
            for entry in library.triggered_by(scene.sentence.vocabulary, scene.genre, strict=False)
        )
        seen = [out for entry in entries for out in sightings(entry, scene, start, end)]
        if label.name == "gendered":
            # "Man" is listed in many senses, and each entry rules the others out.
            return bool(seen) and all(seen) and score < _CERTAIN
        if label.name == "loaded":
            return bool(seen)
        return any(seen) or (bool(seen) and score < (2 + label.threshold) / 3)

    def review(self, flags: list[Flag], text: Text) -> list[Flag]:
        return without_exempt(flags, text) if text.is_posting else flags


def _may_describe_a_woman(label: Label, scene: Scene, start: int, end: int) -> bool:
    """Words on looks are a sign of a woman in themselves; those on manner are not."""
    gender = subject_gender(scene, start, end)
    if label.name == "loaded":
        return gender == "female" and not is_negated(
            head_of_span(scene.sentence.tokens, start, end)
        )
    return gender in ("female", None)


def _is_term(label: Label, sentence: Sentence, start: int, end: int) -> bool:
    """Names and code are not, and a compound such as "man-made" is the packs' to judge."""
    words = sentence.text[start:end]
    if any(
        found.start() < end and start < found.end() for found in _MANUAL.finditer(sentence.text)
    ):
        return False
    return label.is_cued(vocabulary_of(words), "prose") and not (
        "-" in words
        or is_in_identifier(sentence.text, start, end)
        or is_in_name(sentence, start, end)
    )


CHECK = MarkedWording
