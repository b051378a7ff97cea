"""A document as checks see it: passages and sentences, each analysed on first need."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, wraps
from itertools import islice, pairwise
from typing import Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from lintbias.formats.block import Kind
from lintbias.language.casing import Casing, casing_of, in_sentence_case
from lintbias.language.english import has_english_grammar, is_english, may_be_foreign
from lintbias.language.first_names import female_first_names
from lintbias.language.honorifics import FEMALE_TITLES
from lintbias.language.parser import Parser, Token
from lintbias.language.quotations import quoted_spans
from lintbias.language.sentences import sentence_spans
from lintbias.language.words import Word, split_words, vocabulary_of, word_set

Genre = Literal["prose", "job-posting", "reference"]
"""The profile that a text is read in, once "auto" is settled."""

FEMALE_PRONOUNS = word_set("she her hers herself")
MALE_PRONOUNS = word_set("he him his himself")
GENDERED_PRONOUNS = FEMALE_PRONOUNS | MALE_PRONOUNS
_FEMALE_CUES = FEMALE_PRONOUNS | FEMALE_TITLES

# How far a sentence's context reaches. An edit re-checks only the passages that can see it.
PASSAGES_BEFORE, PASSAGES_AFTER = 5, 1
_SENTENCES_BEFORE, _SENTENCES_AFTER = 24, 3
_INTRODUCTIONS = 2
_CAPITALISED = re.compile(r"[^\W\da-z_]\w+")
_STATES_PRONOUNS = re.compile(r"\b(?:s?he|they|[xz]i?e|ey) ?/ ?\w|pronouns|uses they|\bMx\b", re.I)

_Owner = TypeVar("_Owner", "Sentence", "Passage", "Text")
_Fact = TypeVar("_Fact")
_Tools = ParamSpec("_Tools")


def remembered(
    derive: Callable[Concatenate[_Owner, _Tools], _Fact],
) -> Callable[Concatenate[_Owner, _Tools], _Fact]:
    """Keeps a derived fact on its sentence, passage or text, so that it lives just as long.

    Further arguments are no part of the key: a text is read by one linter, with one set of models.
    """
    key = f"{derive.__module__}.{derive.__name__}"

    @wraps(derive)
    def recall(owner: _Owner, /, *tools: _Tools.args, **named: _Tools.kwargs) -> _Fact:
        facts = vars(owner)
        if key not in facts:
            facts[key] = derive(owner, *tools, **named)
        fact: _Fact = facts[key]
        return fact

    return recall


class _Cues(NamedTuple):
    gendered_pronoun: bool
    woman: bool
    foreign: bool


class Passage:
    """The prose of one block. It knows nothing of its place, so it can outlive an edit."""

    def __init__(self, text: str, kind: Kind, parser: Parser) -> None:
        self.text = text
        self.kind = kind
        self.parser = parser
        self._cues: _Cues | None = None

    @cached_property
    def sentences(self) -> tuple["Sentence", ...]:
        spans = enumerate(sentence_spans(self.text))
        return tuple(Sentence(self, index, start, end) for index, (start, end) in spans)

    @cached_property
    def quotations(self) -> list[tuple[int, int]]:
        return [(0, len(self.text))] if self.kind == "quote" else quoted_spans(self.text)

    @cached_property
    def capitalised(self) -> tuple[str, ...]:
        """The words that may be names, and "" if it may state someone's pronouns."""
        states = ("",) if _STATES_PRONOUNS.search(self.text) else ()
        return (*set(_CAPITALISED.findall(self.text)), *states)

    def scan(self) -> frozenset[str]:
        """Its words. They are too bulky to keep, so what later steps ask of them is noted now."""
        vocabulary = vocabulary_of(self.text)
        self._cues = _Cues(
            gendered_pronoun=not vocabulary.isdisjoint(GENDERED_PRONOUNS),
            woman=not vocabulary.isdisjoint(_FEMALE_CUES)
            or not vocabulary.isdisjoint(female_first_names())
            # The table of names has no accents.
            or not (self.text.isascii() or "".join(vocabulary).isascii()),
            foreign=may_be_foreign(vocabulary),
        )
        return vocabulary

    @property
    def has_gendered_pronoun(self) -> bool:
        return self._noted().gendered_pronoun

    @property
    def may_name_a_woman(self) -> bool:
        """False where it has no woman's first name, title or pronoun."""
        return self._noted().woman

    @property
    def may_be_foreign(self) -> bool:
        return self._noted().foreign

    @cached_property
    def is_english(self) -> bool:
        return not self.may_be_foreign or is_english(self.text)

    def _noted(self) -> _Cues:
        if self._cues is None:
            self.scan()
        assert self._cues is not None
        return self._cues


class Sentence:
    """Offsets of its words, tokens and flags all index `text`."""

    def __init__(self, passage: Passage, index: int, start: int, end: int) -> None:
        self.passage = passage
        self.index = index
        self.start = start
        self.text = passage.text[start:end]

    def __repr__(self) -> str:
        return f"Sentence({self.text!r})"

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return vocabulary_of(self.text)

    @cached_property
    def is_english(self) -> bool:
        if not self.passage.may_be_foreign:
            return True
        is_likely = self.passage.is_english or has_english_grammar(self.vocabulary)
        return is_likely and is_english(self.text)

    @property
    def words(self) -> tuple[Word, ...]:
        return split_words(self.text)

    @cached_property
    def casing(self) -> Casing:
        return casing_of(self.text)

    @cached_property
    def plain(self) -> str:
        """The text for models to read: a headline's capitals are lowered."""
        return self.text if self.casing == "sentence" else in_sentence_case(self.text)

    @property
    def tokens(self) -> list[Token]:
        """The parse. It costs milliseconds, so ask only after cheaper tests have passed."""
        return self.passage.parser.parse(self.plain)

    def tokens_with(self, start: int, end: int, stand_in: str) -> list[Token]:
        """The parse with a common word in place of a rare one, which a small parser would miss."""
        return self.passage.parser.parse(self.plain, (start, end, stand_in))


class Scene(NamedTuple):
    """A sentence with those around it, all in reading order."""

    sentence: Sentence
    before: tuple[Sentence, ...]
    after: tuple[Sentence, ...]
    genre: Genre
    introduction: Callable[[str], tuple[Sentence, ...]] = lambda word: ()
    """The one way to see further: `Text.introduction`."""

    @property
    def is_posting(self) -> bool:
        return self.genre == "job-posting"


class Text:
    def __init__(
        self, passages: Sequence[Passage], genre: Genre = "prose", breaks: Sequence[int] = ()
    ) -> None:
        """`breaks` are the places of the passages that begin another record of a data file."""
        self.passages = passages
        self.genre = genre
        self._bounds = (0, *breaks, len(passages))
        self.introductions: dict[str, tuple[Sentence, ...]] = {}
        """Those that were asked for, by which the engine knows what else a result rests on."""

    @property
    def is_posting(self) -> bool:
        return self.genre == "job-posting"

    def records(self) -> Iterator["Text"]:
        """Each posting of a file that holds several, or else the whole text."""
        if len(self._bounds) == 2:
            yield self
            return
        for start, end in pairwise(self._bounds):
            yield Text(self.passages[start:end], self.genre)

    @cached_property
    def _places(self) -> dict[Passage, int]:
        return {passage: place for place, passage in enumerate(self.passages)}

    def place_of(self, passage: Passage) -> int:
        return self._places[passage]

    @cached_property
    def _passages_with(self) -> dict[str, list[Passage]]:
        found: dict[str, list[Passage]] = {}
        for passage in self.passages:
            for word in passage.capitalised:
                found.setdefault(word, []).append(passage)
        return found

    def introduction(self, word: str) -> tuple[Sentence, ...]:
        """Where a name first comes or has its pronouns stated, each with the next sentence.

        For "", where anyone's pronouns are first stated.
        """
        passages = self._passages_with.get(word, [])
        stating = islice((p for p in passages if p.capitalised[-1] == ""), _INTRODUCTIONS)
        found: list[Sentence] = []
        for passage in dict.fromkeys((*passages[:_INTRODUCTIONS], *stating)):
            naming = [s for s in passage.sentences if word in s.text]
            for sentence in (*naming[:1], *(s for s in naming if _STATES_PRONOUNS.search(s.text))):
                found += (sentence, *self.scene(sentence).after[:1])
        self.introductions[word] = tuple(dict.fromkeys(found[: 4 * _INTRODUCTIONS + 4]))
        return self.introductions[word]

    def sentences(self) -> Iterator[Sentence]:
        for passage in self.passages:
            yield from passage.sentences

    def scene(self, sentence: Sentence) -> Scene:
        place, own = self.place_of(sentence.passage), sentence.passage.sentences
        record = bisect_right(self._bounds, place)
        first, end = self._bounds[record - 1 : record + 1]
        before = own[max(0, sentence.index - _SENTENCES_BEFORE) : sentence.index]
        for passage in reversed(self.passages[max(first, place - PASSAGES_BEFORE) : place]):
            if (room := _SENTENCES_BEFORE - len(before)) > 0:
                before = passage.sentences[-room:] + before
        after = own[sentence.index + 1 : sentence.index + 1 + _SENTENCES_AFTER]
        for passage in self.passages[place + 1 : min(end, place + 1 + PASSAGES_AFTER)]:
            after += tuple(islice(passage.sentences, _SENTENCES_AFTER - len(after)))
        return Scene(sentence, before, after, self.genre, self.introduction)
