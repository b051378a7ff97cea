"""Turns flags, which point into sentences, into findings, which point into the file."""

from collections.abc import Hashable, Mapping
from functools import cached_property

from lintbias.checks.base import Flag
from lintbias.core.catalogue import RULES, Rule, Severity
from lintbias.core.findings import Edit, Evidence, Finding, Replacement
from lintbias.core.positions import LineIndex
from lintbias.engine.verbatim import Verbatim
from lintbias.formats.block import OPAQUE, Block, Document
from lintbias.language.metalanguage import is_quoted
from lintbias.language.text import Sentence, Text


class Placer:
    def __init__(
        self,
        source: str,
        path: str,
        document: Document,
        text: Text,
        severities: Mapping[str, Severity],
        rules: Mapping[str, Rule] = RULES,
    ) -> None:
        self._source = source
        self._path = path
        self._document = document
        self._text = text
        self._severities = severities
        self._verbatim = Verbatim(source, text)
        self._chains: dict[Hashable, int] = {}
        self._rules = rules

    @cached_property
    def _lines(self) -> LineIndex:
        return LineIndex(self._source)

    def place(self, flag: Flag) -> Finding:
        start, end = self._span(flag.sentence, flag.start, flag.end)
        severity = flag.severity or self._rules[flag.rule].severity
        if flag.severity != "info":
            severity = self._severities.get(flag.rule, severity)
        replacements = tuple(
            Replacement(text, self._edits(flag.sentence, edits))
            for text, edits in flag.replacements
        )
        return Finding(
            self._path,
            flag.rule,
            severity,
            start,
            end,
            *self._lines.position(start),
            *self._lines.position(end),
            text=self._source[start:end],
            message=_readable(flag.message),
            advice=_readable(flag.advice),
            reference=flag.reference,
            swap=_readable(flag.swap),
            replacements=replacements,
            fixable=severity != "info"
            and _is_safe(flag)
            and bool(replacements[0].edits)
            and not self._verbatim.holds(flag, start, end),
            evidence=tuple(self._evidence(*support) for support in flag.evidence),
            quoted=is_quoted(flag.sentence, flag.start, flag.end),
            sentence=self._span(flag.sentence, 0, len(flag.sentence.text)),
            chain=None if flag.chain is None else self._chains.setdefault(flag.chain, start),
        )

    def _block(self, sentence: Sentence) -> Block:
        return self._document.blocks[self._text.place_of(sentence.passage)]

    def _span(self, sentence: Sentence, start: int, end: int) -> tuple[int, int]:
        return self._block(sentence).source_span(sentence.start + start, sentence.start + end)

    def _evidence(self, sentence: Sentence, start: int, end: int, note: str) -> Evidence:
        start, end = self._span(sentence, start, end)
        first, last = self._lines.position(start), self._lines.position(end)
        return Evidence(start, end, *first, *last, self._source[start:end], note)

    def _edits(self, sentence: Sentence, edits: tuple[Edit, ...]) -> tuple[Edit, ...]:
        """All of the edits, or none: half of a change would break the grammar."""
        placed = []
        for edit in edits:
            block, offset = self._block(sentence), sentence.start
            if not block.is_editable(offset + edit.start, offset + edit.end, edit.text):
                return ()
            start, end = self._span(sentence, edit.start, edit.end)
            curly = "’" in self._source[start:end]
            placed.append(Edit(start, end, edit.text.replace("'", "’") if curly else edit.text))
        return tuple(sorted(placed))


def _is_safe(flag: Flag) -> bool:
    if not flag.fixable or not flag.replacements:
        return False
    edits = flag.replacements[0].edits
    return not any(is_quoted(flag.sentence, edit.start, edit.end) for edit in edits)


def _readable(text: str) -> str:
    return text.replace(OPAQUE, "…")
