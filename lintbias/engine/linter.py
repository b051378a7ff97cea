"""The one engine behind every front end: text in, findings out."""

import gc
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from lintbias.checks import checks_for
from lintbias.checks.base import DocumentCheck, Flag, SentenceCheck
from lintbias.config.settings import Settings
from lintbias.core.catalogue import SEVERITIES, Rule
from lintbias.core.chains import with_whole_chains
from lintbias.core.findings import Finding
from lintbias.engine.edits import apply_fixes
from lintbias.engine.genres import genre_of
from lintbias.engine.ignore.suppressions import apply_ignore_comments
from lintbias.engine.parts import parts_of
from lintbias.engine.placement import Placer
from lintbias.formats import read
from lintbias.formats.block import Document, Kind
from lintbias.language.metalanguage import is_quoted, is_talked_about
from lintbias.language.parser import load_parser
from lintbias.language.text import (
    PASSAGES_AFTER,
    PASSAGES_BEFORE,
    Genre,
    Passage,
    Scene,
    Sentence,
    Text,
)
from lintbias.language.words import vocabulary_of
from lintbias.packs.allowed import AllowedPhrases

# One fix can uncover another, as when two would have edited the same word.
_MOST_FIX_PASSES = 10
_LONGEST_NAME = 15
NOT_ENGLISH = "text that does not seem to be English was not checked"


class Result(NamedTuple):
    findings: list[Finding]
    unused_ignores: list[Finding]
    genre: Genre
    notes: tuple[str, ...] = ()
    """What went unchecked, and why. Every front end shows these, so that silence means clean."""
    stopped_at: int | None = None
    """The line of the first finding that was one too many, if the check stopped there."""

    @property
    def is_posting(self) -> bool:
        return self.genre == "job-posting"


class Memory:
    """What a linter learnt of one document, so that after an edit it reads only what changed.

    It holds the last version alone, and belongs to one linter.
    """

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.passages: dict[tuple[str, Kind, int], Passage] = {}
        self.triggered: dict[Passage, list[SentenceCheck]] = {}
        self.flags: dict[tuple[Passage, ...], list[Flag]] = {}
        self.introductions: dict[tuple[Passage, ...], dict[str, tuple[Sentence, ...]]] = {}
        """The far sentences on which the flags rest, besides their context."""
        self.genre: Genre = "prose"


class Linter:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._rules = settings.catalogue
        checks = checks_for(settings)
        self._sentence_checks = [check for check in checks if isinstance(check, SentenceCheck)]
        self._document_checks = [check for check in checks if isinstance(check, DocumentCheck)]
        self._allowed = AllowedPhrases(settings.allow)
        self._parser = load_parser(settings.parser)

    def lint(
        self, source: str, path: str, memory: Memory | None = None, most: int | None = None
    ) -> Result:
        """Past `most` findings, it reads no more sentences and runs no document check."""
        memory = memory or Memory()
        document = read(source, path, self.settings.code_comments)
        genre = genre_of(document, path, self.settings.profile)
        findings: list[Finding] = []
        notes, stopped_at = dict.fromkeys(document.notes), None
        for number, part in enumerate(parts_of(document)):
            if number:
                memory.clear()
                gc.collect()  # Passages and their sentences refer to each other.
            text = self._text(part, genre, memory)
            room = None if most is None else most - len(findings)
            placer = Placer(source, path, part, text, dict(self.settings.severities), self._rules)
            findings += map(placer.place, self._flags(text, memory, room))
            findings.sort(key=lambda f: (f.start, f.end, f.rule))
            notes |= dict.fromkeys(_notes(text))
            del text, placer
            if most is not None and len(findings) > most:
                stopped_at = findings[most].line
                break
        kept, unused = apply_ignore_comments(
            findings[:most], document.comments, source, path, self.settings.rules, self._rules
        )
        return Result(with_whole_chains(kept, findings), unused, genre, tuple(notes), stopped_at)

    def fix(
        self,
        source: str,
        path: str,
        keep: Callable[[Finding], bool] | None = None,
        memory: Memory | None = None,
    ) -> str:
        """The source with every safe fix applied, or only those of findings that `keep` passes."""
        memory = memory or Memory()
        for _ in range(_MOST_FIX_PASSES):
            findings = self.lint(source, path, memory).findings
            fixed = apply_fixes(source, with_whole_chains(list(filter(keep, findings)), findings))
            if fixed == source:
                break
            source = fixed
        return source

    def analyse(self, document: Document, path: str, memory: Memory | None = None) -> Text:
        """The document as checks see it, with one passage for each of its blocks."""
        genre = genre_of(document, path, self.settings.profile)
        return self._text(document, genre, memory or Memory())

    def _text(self, document: Document, genre: Genre, memory: Memory) -> Text:
        seen: Counter[str] = Counter()
        passages = {}
        for block in document.blocks:
            seen[block.text] += 1
            key = (block.text, block.kind, seen[block.text])
            passages[key] = memory.passages.get(key) or Passage(*key[:2], self._parser)
        memory.passages = passages
        return Text(list(passages.values()), genre, _record_breaks(document))

    def _flags(self, text: Text, memory: Memory, room: int | None) -> list[Flag]:
        """Stops at the first flag of a sentence for which there is no room."""
        flags = list(islice(self._sentence_flags(text, memory), None if room is None else room + 1))
        is_full = room is not None and len(flags) > room
        for reviewer in self._sentence_checks:
            flags = reviewer.review(flags, text)
        for record in () if is_full else text.records():
            for check in self._document_checks:
                flags += filter(self._is_wanted, check.check(record))
        return flags

    def _sentence_flags(self, text: Text, memory: Memory) -> Iterator[Flag]:
        if memory.genre != text.genre:
            memory.triggered, memory.flags, memory.genre = {}, {}, text.genre
        triggered, flags, introductions = {}, {}, {}
        for place, passage in enumerate(text.passages):
            checks = memory.triggered.get(passage)
            if checks is None:
                checks = _triggered(self._sentence_checks, passage.scan(), text)
            triggered[passage] = checks
            if checks:
                first, last = max(0, place - PASSAGES_BEFORE), place + PASSAGES_AFTER
                context = (passage, *text.passages[first : last + 1])
                asked = memory.introductions.get(context, {})
                is_current = all(text.introduction(name) == asked[name] for name in asked)
                known = memory.flags.get(context) if is_current else None
                introductions[context] = text.introductions = {} if known is None else asked
                flags[context] = found = list[Flag]()
                for flag in self._check(passage, checks, text) if known is None else known:
                    found.append(flag)
                    yield flag
                text.introductions = {}
        memory.triggered, memory.flags, memory.introductions = triggered, flags, introductions

    def _check(self, passage: Passage, checks: list[SentenceCheck], text: Text) -> Iterator[Flag]:
        for sentence in passage.sentences:
            if triggered := _triggered(checks, vocabulary_of(sentence.text), text):
                yield from self._check_sentence(text.scene(sentence), triggered)

    def _check_sentence(self, scene: Scene, checks: list[SentenceCheck]) -> list[Flag]:
        whole: list[Flag] = []
        rivals: list[tuple[int, Flag]] = []
        for check in checks:
            if check.english_only and not scene.sentence.is_english:
                continue
            for flag in filter(self._is_wanted, check.check(scene)):
                if is_talked_about(flag.sentence, flag.start, flag.end):
                    continue
                if is_quoted(flag.sentence, flag.start, flag.end):
                    flag = flag._replace(severity="info")
                if check.precedence is None:
                    whole.append(flag)
                else:
                    rivals.append((check.precedence, flag))
        return whole + _without_overlaps(rivals, self._rules)

    def _is_wanted(self, flag: Flag) -> bool:
        return flag.rule in self.settings.rules and not self._allowed.covers(
            flag.sentence, flag.start, flag.end
        )


@lru_cache(32)
def linter_for(settings: Settings) -> Linter:
    """A shared linter. To see changed house packs, build a `Linter` afresh."""
    return Linter(settings)


def _record_breaks(document: Document) -> list[int]:
    starts = [block.segments[0].source_start for block in document.blocks if document.records]
    return sorted({bisect_left(starts, start) for start in document.records[1:]})


def _notes(text: Text) -> tuple[str, ...]:
    passages = (passage for passage in text.passages if passage.may_be_foreign)
    foreign = (s for passage in passages for s in passage.sentences if not s.is_english)
    return (NOT_ENGLISH,) if any(len(s.text) > _LONGEST_NAME for s in foreign) else ()


def _triggered(
    checks: list[SentenceCheck], vocabulary: frozenset[str], text: Text
) -> list[SentenceCheck]:
    return [check for check in checks if check.is_triggered(vocabulary, text.genre)]


def _without_overlaps(rivals: list[tuple[int, Flag]], rules: dict[str, Rule]) -> list[Flag]:
    def strength(rival: tuple[int, Flag]) -> tuple[int, int, int]:
        precedence, flag = rival
        severity = SEVERITIES.index(flag.severity or rules[flag.rule].severity)
        return precedence, severity, flag.end - flag.start

    def hides(other: Flag, flag: Flag) -> bool:
        # A note on "actress" must not hide another rule's warning on "the leggy actress".
        is_a_note = other.severity == "info" and flag.severity != "info" and other.rule != flag.rule
        is_short = other.end - other.start < flag.end - flag.start
        return flag.start < other.end and other.start < flag.end and not (is_a_note and is_short)

    kept: list[Flag] = []
    for _, flag in sorted(rivals, key=strength, reverse=True):
        if not any(hides(other, flag) for other in kept):
            kept.append(flag)
    return kept
