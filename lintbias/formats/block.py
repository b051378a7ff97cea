"""What every reader yields: blocks of prose with a map back to the source."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Literal, NamedTuple

Kind = Literal["paragraph", "heading", "item", "quote", "cell", "alt", "field"]

OPAQUE = "\ufffc"
"""Stands in a block's text for inline code, a URL, maths or a template tag."""

_MANY = 24
_START = itemgetter(0)
# Twice as fast as a named tuple's own constructor.
_new = tuple.__new__


class Segment(NamedTuple):
    """From `start` on, the block's text comes from `source[source_start:source_end]`."""

    start: int
    source_start: int
    source_end: int
    verbatim: bool
    """One character for one, so that offsets inside it map exactly. An entity is not verbatim."""
    locked: bool = False
    """Its words are also a key, an anchor or a label, or its width is fixed."""


class PackedSegments:
    """A long list of segments, in a sixth of the memory."""

    def __init__(self, segments: Iterable[Segment] = ()) -> None:
        self.starts = array("i")
        self._numbers = array("i")
        for segment in segments:
            self.append(segment)

    def append(self, segment: Segment) -> None:
        self.starts.append(segment[0])
        self._numbers.extend(segment)

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, index: int) -> Segment:
        at = (index if index >= 0 else index + len(self)) * 5
        start, source_start, source_end, verbatim, locked = self._numbers[at : at + 5]
        return _new(Segment, (start, source_start, source_end, verbatim == 1, locked == 1))

    def __iter__(self) -> Iterator[Segment]:
        return map(self.__getitem__, range(len(self)))


Segments = tuple[Segment, ...] | PackedSegments


class Block(NamedTuple):
    """A run of prose. Its text is what a reader sees, on one line and normalised.

    Line breaks and non-breaking spaces are plain spaces, curly apostrophes and quotes are straight,
    accents are composed, and soft hyphens are gone.
    """

    text: str
    kind: Kind
    segments: Segments
    reserved: str = ""
    """Characters that would have to be escaped here, and so cannot be written by a fix."""

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """The stretch of source behind `text[start:end]`, which must not be empty."""
        first, last = self.segment_at(start), self.segment_at(end - 1)
        return (
            first.source_start + start - first.start if first.verbatim else first.source_start,
            last.source_start + end - last.start if last.verbatim else last.source_end,
        )

    def is_editable(self, start: int, end: int, replacement: str = "") -> bool:
        """Whether that stretch of source is plain text, on whose wording nothing else depends."""
        first = self.segment_at(start)
        return (
            first.verbatim
            and not first.locked
            and first == self.segment_at(end - 1)
            and OPAQUE not in self.text[start:end]
            and not any(character in self.reserved for character in replacement)
        )

    def segment_at(self, offset: int) -> Segment:
        return self.segments[self.index_at(offset)]

    def index_at(self, offset: int) -> int:
        if isinstance(self.segments, PackedSegments):
            return bisect_right(self.segments.starts, offset) - 1
        return bisect_right(self.segments, offset, key=_START) - 1

    def pieces(self, start: int, end: int) -> Iterator[tuple[Segment, int]]:
        """The segments behind `text[start:end]`, cut to fit it, each with where its text ends."""
        segments, index = self.segments, self.index_at(start) if start else 0
        while start < end:
            offset, source_start, source_end, verbatim, locked = segments[index]
            index += 1
            stop = min(end, segments[index].start) if index < len(segments) else end
            if verbatim:
                source_start += start - offset
                source_end = source_start + stop - start
            yield _new(Segment, (start, source_start, source_end, verbatim, locked)), stop
            start = stop


class Draft:
    """A block in the making."""

    def __init__(self) -> None:
        self.length = 0
        self._parts: list[str] = []
        self._segments: list[Segment] | PackedSegments = []

    def add(self, text: str, start: int, end: int, verbatim: bool, locked: bool = False) -> None:
        """`text`, which is not empty, comes from that stretch of the source."""
        self._segments.append(_new(Segment, (self.length, start, end, verbatim, locked)))
        self._parts.append(text)
        self.length += len(text)
        if len(self._parts) == _MANY and isinstance(self._segments, list):
            self._segments = PackedSegments(self._segments)

    def copy(self, block: Block, start: int, end: int) -> None:
        for piece, stop in block.pieces(start, end):
            self.add(block.text[piece.start : stop], *piece[1:])

    def block(self, kind: Kind, reserved: str = "") -> Block:
        segments = self._segments
        packed = tuple(segments) if isinstance(segments, list) else segments
        return _new(Block, ("".join(self._parts), kind, packed, reserved))


class Comment(NamedTuple):
    """A comment in the format's own syntax. `text` has no delimiters; the span includes them."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Document:
    blocks: tuple[Block, ...]
    """In source order."""
    comments: tuple[Comment, ...] = ()
    metadata: Mapping[str, str] = field(default_factory=dict)
    """Top-level front matter: lower-case keys, with the value where it is a scalar, else ''."""
    notes: tuple[str, ...] = ()
    """What could not be read, and what to do about it."""
    records: tuple[int, ...] = ()
    """Where each record starts, in a data file that holds several postings or articles."""
