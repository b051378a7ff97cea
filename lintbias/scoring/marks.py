"""What the encoder marked in one sentence."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_IN_SPAN = 0.4
"""The share of the highest token's score that a token needs to be part of a span."""
_BRIDGED_TOKENS = 2
_FIRST, _FURTHER = 0.25, 0.55
_OPEN_END = re.compile(r"\b(?:an?|the|her|his|of|to|in|as|and|with|for|at|on) $")
_NEXT_WORD = re.compile(r" \w")


class Span(NamedTuple):
    start: int
    end: int
    score: float


class Marks(NamedTuple):
    text: str
    columns: Mapping[str, int]
    scores: Sequence[float]
    """For each label, the probability that the sentence holds it."""
    offsets: Sequence[tuple[int, int]]
    tags: bytes
    """For each token, each label's probability in 255ths."""

    def score(self, label: str) -> float:
        return self.scores[self.columns[label]]

    def at(self, start: int, end: int, *labels: str) -> float:
        """The probability that the likeliest token of a span has one of the labels."""
        rows = zip(self.offsets, *map(self._column, labels), strict=True)
        inside = (sum(tags) for (left, right), *tags in rows if left < end and start < right)
        return min(1.0, max(inside, default=0) / 255)

    def found(self, label: str, threshold: float) -> list[Span]:
        """The spans to report: the sentence must pass, and the span be more than a guess."""
        if self.score(label) < threshold:
            return []
        spans = enumerate(self.spans(label))
        return [span for place, span in spans if span.score >= (_FURTHER if place else _FIRST)]

    def spans(self, label: str) -> list[Span]:
        """The stretches of whole words that carry a label, the likeliest first."""
        tags = self._column(label)
        floor = max(1, _IN_SPAN * max(tags, default=0))
        runs: list[list[int]] = []
        for place in (place for place, tag in enumerate(tags) if tag >= floor):
            if runs and place - runs[-1][-1] <= _BRIDGED_TOKENS + 1:
                runs[-1].append(place)
            else:
                runs.append([place])
        spans = [
            self._whole_words(run[0], run[-1], max(tags[place] for place in run) / 255)
            for run in runs
        ]
        return sorted(
            (span for span in spans if _has_words(self.text[span.start : span.end])),
            key=lambda s: -s.score,
        )

    def _column(self, label: str) -> bytes:
        return self.tags[self.columns[label] :: len(self.columns)]

    def _whole_words(self, first: int, last: int, score: float) -> Span:
        text, start, end = self.text, self.offsets[first][0], self.offsets[last][1]
        while start < end and not text[start].isalnum():
            start += 1
        while start < end and not text[end - 1].isalnum():
            end -= 1
        while 0 < start < end and _joins(text, start - 1):
            start -= 1
        if start < end:
            end = _word_end(text, end)
        # "Her hair falls to her" reads badly, so a phrase runs on to a word that can end it.
        while _NEXT_WORD.match(text, end) and _OPEN_END.search(text, start, end + 1):
            end = _word_end(text, end + 2)
        return Span(start, end, score)


def _has_words(text: str) -> bool:
    """A bare number is a date or a count, whatever the model makes of it."""
    return any(map(str.isalpha, text))


def _word_end(text: str, place: int) -> int:
    while place < len(text) and _joins(text, place):
        place += 1
    return place


def _joins(text: str, place: int) -> bool:
    """Whether a character is inside a word, as a hyphen or apostrophe between letters is."""
    around = text[place - 1 : place] + text[place + 1 : place + 2]
    return text[place].isalnum() or (text[place] in "-'" and len(around) == 2 and around.isalpha())
