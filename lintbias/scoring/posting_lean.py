"""A posting's lean: the phrases on the candidate and the culture that pull one way.

They are counted and not averaged, so that neither padding nor layout can change the result.
"""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from lintbias.config.settings import Sensitivity
from lintbias.language.text import Sentence, remembered
from lintbias.resources import RULES
from lintbias.scoring.pooling import SIDES, Side
from lintbias.scoring.reading import Reader, is_readable

NORMS = RULES / "gendered-posting" / "norms.json"
LIMITS: dict[Sensitivity, int] = {"low": 5, "medium": 3, "high": 2}

_THRESHOLD = 0.4
_ITEM = re.compile(r"(?:^|,? and |, )(.+?)(?=,? and |, |$)")


class Phrase(NamedTuple):
    sentence: Sentence
    start: int
    end: int
    side: Side
    score: float

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]


class Lean(NamedTuple):
    side: Side
    phrases: list[Phrase]
    """Those of that side, in reading order."""
    strength: int
    """How many more it has than the other side."""

    def standing(self, sensitivity: Sensitivity) -> str:
        limit, total = LIMITS[sensitivity], len(_norms(self.side))
        where = f"more {self.side} than {self._share(self.strength)} of {total:,} real postings"
        where = where if self.strength else "no lean in its wording"
        return f"{where}; the limit is {limit} phrases, or {self._share(limit)}"

    def _share(self, strength: int) -> str:
        norms = _norms(self.side)
        share = min(0.999, bisect_left(norms, strength) / len(norms))
        return f"{int(share * 1000) / 10:g}%" if share >= 0.99 else f"{int(share * 100)}%"


@remembered
def phrases_in(sentence: Sentence, reader: Reader) -> list[Phrase]:
    if not is_readable(sentence) or not reader.may_hold(sentence, "masculine"):
        return []
    marks = reader.marks_alone(sentence, "job-posting")
    return sorted(
        (
            Phrase(sentence, start + item.start(1), start + item.end(1), side, score)
            for side in SIDES
            for start, end, score in marks.found(side, _THRESHOLD)
            # A list counts as it would in bullets.
            for item in _ITEM.finditer(sentence.text[start:end])
        ),
        key=lambda phrase: phrase.start,
    )


def lean_of(phrases: Iterable[Phrase]) -> Lean:
    """A phrase that is repeated counts once."""
    phrases = list(phrases)
    masculine, feminine = (
        len({phrase.text.lower() for phrase in phrases if phrase.side == side})
        for side in ("masculine", "feminine")
    )
    side: Side = "masculine" if masculine >= feminine else "feminine"
    return Lean(side, [p for p in phrases if p.side == side], abs(masculine - feminine))


@cache
def _norms(side: Side) -> list[int]:
    """The strength towards a side of each real posting, in order."""
    counts: dict[str, int] = json.loads(NORMS.read_bytes())["postings"]
    sign = 1 if side == "masculine" else -1
    return sorted(sign * int(lean) for lean, count in counts.items() for _ in range(count))
