"""What a check is. A module in this package that sets `CHECK` to such a class is run."""

from collections.abc import Hashable, Iterable
from typing import ClassVar, NamedTuple

from lintbias.config.settings import Settings
from lintbias.core.catalogue import Severity
from lintbias.core.findings import Reference, Replacement
from lintbias.language.text import Genre, Scene, Sentence, Text


class Support(NamedTuple):
    """Words that carry a finding about a whole document, with a short note."""

    sentence: Sentence
    start: int
    end: int
    note: str


class Flag(NamedTuple):
    """A fault, before the engine places it in the file. Offsets index `sentence.text`."""

    rule: str
    sentence: Sentence
    start: int
    end: int
    message: str
    severity: Severity | None = None
    """Where it differs from the rule's. Info stays info, whatever the config says."""
    advice: str = ""
    reference: Reference | None = None
    swap: str = ""
    replacements: tuple[Replacement, ...] = ()
    """Their edits index `sentence.text` too, and none may be an empty span."""
    fixable: bool = False
    evidence: tuple[Support, ...] = ()
    chain: Hashable = None
    """Flags with equal values, such as one person's pronouns, are fixed all together or not at all.

    It is cached with the flag, so build it from sentences and offsets in them.
    """


class Check:
    rules: ClassVar[frozenset[str]]
    """It is built only when one of these is enabled."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @classmethod
    def is_enabled(cls, settings: Settings) -> bool:
        return not cls.rules.isdisjoint(settings.rules)


class SentenceCheck(Check):
    """Reads one sentence in its scene. The result must depend on nothing else: it is cached.

    The engine lowers a quoted flag to info, and drops one whose words are only talked about.
    """

    precedence: ClassVar[int | None] = 1
    """Of flags that overlap one is kept: the highest precedence, then severity, then length.

    None is for flags on a whole sentence, which hide no others.
    """

    english_only: ClassVar[bool] = True

    def is_triggered(self, vocabulary: frozenset[str], genre: Genre) -> bool:
        """Whether text with these lower-case words could be flagged. Asked of every passage."""
        raise NotImplementedError

    def check(self, scene: Scene) -> Iterable[Flag]:
        raise NotImplementedError

    def review(self, flags: list[Flag], text: Text) -> list[Flag]:
        """Amends its own flags, among everyone's, given the whole text. It runs on each edit."""
        return flags


class DocumentCheck(Check):
    """Reads a whole text, again on each edit, so it must be cheap when little has changed.

    `Passage` and `Sentence` objects survive edits elsewhere: keep what is costly on them, with
    `@remembered`. In a data file of many postings, it reads each apart.
    """

    def check(self, text: Text) -> Iterable[Flag]:
        raise NotImplementedError
