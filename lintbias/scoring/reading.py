"""Which sentences the encoder reads, and with what context."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from lintbias.language.text import Genre, Scene, Sentence, remembered
from lintbias.scoring.classifier import Classifier, Judgement, load_classifier
from lintbias.scoring.encoding import needs_context
from lintbias.scoring.labels import SCREENS
from lintbias.scoring.marks import Marks
from lintbias.scoring.pooling import Judged

_SUSPECT = 0.4
_SCREEN_FLOORS = {"claim": 0.15, "pronoun": 0.2, "portrayal": 0.25, "posting": 0.1}
_SCREEN_OF = {label: name for name, labels in SCREENS.items() for label in labels}


def is_readable(sentence: Sentence) -> bool:
    return any(map(str.isalpha, sentence.text)) and sentence.is_english


def is_writers_own(sentence: Sentence) -> bool:
    """False for a sentence that is mostly quotation, which is someone else's choice of words."""
    start, end = sentence.start, sentence.start + len(sentence.text)
    spans = sentence.passage.quotations
    first = bisect_left(spans, start, key=lambda span: span[1])
    last = bisect_left(spans, end, key=lambda span: span[0])
    quoted = sum(min(end, right) - max(start, left) for left, right in spans[first:last])
    return quoted <= len(sentence.text) / 2


class Reader:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    @cached_property
    def classifier(self) -> Classifier:
        return load_classifier(self._folder)

    @cached_property
    def _marker(self) -> Classifier:
        """A version 1 folder serves the heads that it has, and the shipped model the rest."""
        return self.classifier if self.classifier.labels else load_classifier()

    def may_hold(self, sentence: Sentence, label: str) -> bool:
        """False where a cheap screen sees no sign of a label."""
        name = _SCREEN_OF.get(label)
        return not name or self._marker.screen(sentence.text, name) >= _SCREEN_FLOORS[name]

    def marks(self, scene: Scene) -> Marks:
        text = scene.sentence.text
        before = scene.before[-1].text if scene.before and needs_context(text) else ""
        return self._marker.mark(text, before, scene.genre)

    def marks_alone(self, sentence: Sentence, genre: Genre) -> Marks:
        return self._marker.mark(sentence.text, "", genre)

    def is_suspect(self, sentence: Sentence) -> bool:
        """The cheap screen's guess that it shows a stereotype."""
        return self.classifier.screen(sentence.text) >= _SUSPECT

    def judged(self, sentences: Iterable[Sentence]) -> list[Judged]:
        """Leaves out those that are not English."""
        return [Judged(s, j) for s in sentences if (j := _judgement(s, self.classifier))]


@remembered
def _judgement(sentence: Sentence, classifier: Classifier) -> Judgement | None:
    return classifier.judge(sentence.text) if is_readable(sentence) else None
