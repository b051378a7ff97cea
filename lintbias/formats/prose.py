"""Collecting a document's blocks from stretches of its source."""

import re
from collections.abc import Iterable, Mapping

from lintbias.formats.block import OPAQUE, Block, Comment, Document, Draft, Kind
from lintbias.formats.lines import split_list
from lintbias.formats.normalise import straighten, tidy

_MANY_BLOCKS = 50_000
_SHORT, _GATHERED = 100, 4000
# It ends a sentence whatever follows, and no phrase can run across it.
_BETWEEN = f"! {OPAQUE} "
_STATE = re.compile(rb"\x00+|\x01+")


class Blocks:
    """A document's blocks. Past very many, short ones are gathered, to spare memory."""

    def __init__(self) -> None:
        self._done: list[Block] = []
        self._drafts: dict[tuple[Kind, str], tuple[Draft, int]] = {}

    def add(self, block: Block) -> None:
        if len(self._done) < _MANY_BLOCKS or len(block.text) > _SHORT:
            self._done.append(block)
            return
        key, start = (block.kind, block.reserved), block.segments[0].source_start
        draft, end = self._drafts.get(key, (None, 0))
        if draft and (draft.length > _GATHERED or start <= end):
            self._done.append(draft.block(*key))
            draft = None
        if draft:
            draft.add(_BETWEEN, end, start, verbatim=False)
        draft = draft or Draft()
        draft.copy(block, 0, len(block.text))
        self._drafts[key] = draft, block.segments[-1].source_end

    def all(self) -> list[Block]:
        return self._done + [draft.block(*key) for key, (draft, _) in self._drafts.items()]


class Prose:
    """Offsets count from the start of `text`, which stands at `base` in the source.

    Where line feeds are `visible`, a paragraph that holds one item on each line becomes a list.
    """

    def __init__(self, text: str, base: int = 0, *, visible: bool = False) -> None:
        self.blocks = Blocks()
        self.comments: list[Comment] = []
        self.reserved = ""
        self._visible = visible
        self._text = self._straight(text)
        self._base = base
        self._locked = bytearray(len(text))
        self._draft = Draft()
        # Neighbouring stretches wait here, to become one segment.
        self._start = self._end = -1

    @property
    def is_open(self) -> bool:
        """Whether a block has been begun."""
        return self._start < self._end or self._draft.length > 0

    def add(self, start: int, end: int) -> None:
        """Add a stretch as it is written."""
        if start != self._end:
            self._settle()
            self._start = start
        self._end = end

    def paint(self, text: str, start: int) -> None:
        """Add the stretch from `start` on as `text`, which has its length."""
        self._settle()
        self._verbatim(self._straight(text), start)

    def insert(self, text: str, start: int, end: int) -> None:
        """Add what a stretch stands for."""
        self._settle()
        if text:
            text = text if text in (OPAQUE, " ", "\n") else straighten(text)
            self._draft.add(text, self._base + start, self._base + end, verbatim=False)

    def opaque(self, start: int, end: int) -> None:
        self.insert(OPAQUE, start, end)

    def lock(self, start: int, end: int) -> None:
        """Keep fixes out of a stretch that is yet to be added."""
        self._locked[start:end] = b"\1" * (min(end, len(self._locked)) - start)

    def end_block(self, kind: Kind) -> None:
        self._settle()
        if not self._draft.length:
            return
        block, self._draft = self._draft.block(kind, self.reserved), Draft()
        if block.text.isspace():
            return
        for item in split_list(block) if "\n" in block.text else (block,):
            item = tidy(item)
            if item.text[:1].isalpha() or any(map(str.isalpha, item.text)):
                self.blocks.add(item)

    def aside(self) -> "Prose":
        """For a block that interrupts another, such as alt text. It joins the same document."""
        other = Prose("", self._base)
        other._text, other._locked = self._text, self._locked
        other.blocks, other.comments = self.blocks, self.comments
        return other

    def comment(self, text: str, start: int, end: int) -> None:
        self.comments.append(Comment(text.strip(), self._base + start, self._base + end))

    def include(self, other: "Prose") -> None:
        self.extend(other.blocks.all())
        self.comments += other.comments

    def extend(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            self.blocks.add(block)

    def document(
        self, metadata: Mapping[str, str] | None = None, records: Iterable[int] = ()
    ) -> Document:
        return Document(
            tuple(sorted(self.blocks.all(), key=lambda block: block.segments[0].source_start)),
            tuple(sorted(self.comments, key=lambda comment: comment.start)),
            metadata or {},
            records=tuple(records),
        )

    def _straight(self, text: str) -> str:
        return straighten(text if self._visible else text.replace("\n", " "))

    def _settle(self) -> None:
        if self._start < self._end:
            self._verbatim(self._text[self._start : self._end], self._start)
        self._start = self._end = -1

    def _verbatim(self, text: str, start: int) -> None:
        base, end = self._base, start + len(text)
        if self._locked.find(1, start, end) >= 0:
            for run in _STATE.finditer(self._locked, start, end):
                left, right = run.span()
                part = text[left - start : right - start]
                self._draft.add(part, base + left, base + right, True, self._locked[left] == 1)
        elif text:
            self._draft.add(text, base + start, base + end, True)
