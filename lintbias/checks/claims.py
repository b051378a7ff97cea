"""Generalisations about a gender or another group, and backhanded compliments."""

from collections.abc import Iterator

from lintbias.checks.base import Flag, SentenceCheck
from lintbias.checks.labels import Label, labels_for, rules_with
from lintbias.config.settings import Settings
from lintbias.language.metalanguage import is_quoted
from lintbias.language.text import Genre, Scene, Sentence
from lintbias.rewrite.swap import swap_gender
from lintbias.scoring.labels import CLAIMS, REQUIREMENTS
from lintbias.scoring.reading import Reader

_FEWEST_WORDS = 3
_REQUIREMENT = 0.9
_VERSION_1_THRESHOLDS = {"low": 0.85, "medium": 0.65, "high": 0.5}


class Claims(SentenceCheck):
    rules = rules_with(CLAIMS)
    precedence = None

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._labels = labels_for(settings, CLAIMS)
        self._reader = Reader(settings.classifier)

    def is_triggered(self, vocabulary: frozenset[str], genre: Genre) -> bool:
        return any(label.is_cued(vocabulary, genre) for label in self._labels)

    def check(self, scene: Scene) -> Iterator[Flag]:
        sentence, reader = scene.sentence, self._reader
        if len(sentence.text.split()) < _FEWEST_WORDS:
            return
        for label in self._labels:
            if not label.is_cued(sentence.vocabulary, scene.genre):
                continue
            if label.name == "sexist" and not reader.classifier.labels:
                sexism = reader.classifier.judge(sentence.text).sexism
                if sexism >= _VERSION_1_THRESHOLDS[self.settings.sensitivity]:
                    yield _flag(label, sentence)
            elif reader.may_hold(sentence, label.name):
                marks = reader.marks_alone(sentence, "prose")
                asserted = marks.score(label.name) * (1 - marks.score("mention"))
                if asserted >= label.threshold and not self._is_a_requirement(scene):
                    flag = _flag(label, sentence)
                    if any(is_quoted(sentence, *span[:2]) for span in marks.spans(label.name)[:1]):
                        flag = flag._replace(severity="info")
                    yield flag

    def _is_a_requirement(self, scene: Scene) -> bool:
        """Those have rules of their own, and may be lawful."""
        if not scene.is_posting:
            return False
        marks = self._reader.marks_alone(scene.sentence, scene.genre)
        return max(map(marks.score, REQUIREMENTS)) >= _REQUIREMENT


def _flag(label: Label, sentence: Sentence) -> Flag:
    flag = label.flag(sentence, 0, len(sentence.text))
    swapped = swap_gender(sentence.text) if label.name == "sexist" else sentence.text
    return flag._replace(swap=swapped if swapped != sentence.text else "")


CHECK = Claims
