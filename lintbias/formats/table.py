"""The prose in the cells of CSV and TSV, at its place. The standard reader gives none."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from lintbias.formats.block import Document
from lintbias.formats.embedded import Embedded
from lintbias.formats.prose import Prose
from lintbias.formats.values import Records, add_value, is_prose, note_key

_DELIMITERS = "\t,;|"
_SAMPLE = 200_000
_ROWS_SAMPLED, _MOST_COLUMNS, _LONGEST_NAME = 50, 1000, 40
_DOUBLED_QUOTE = re.compile('""')
_SENTENCE_END = re.compile(r"[.!?]\s*$")


class _Cell(NamedTuple):
    row: int
    column: int
    start: int
    end: int
    is_quoted: bool


def read(text: str) -> Document:
    sample = text[:_SAMPLE]
    delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(sample, delimiter))
    header_row, names = _header(sample, delimiter)
    metadata: dict[str, str] = {}
    for name in names:
        note_key(metadata, name, "", 1)
    prose, records, row_start = Prose(""), Records(), 0
    for row, column, start, end, is_quoted in _cells(text, delimiter):
        key = names[column] if row > header_row and column < len(names) else ""
        row_start = row_start if column else start
        records.note(key, 1, row_start)
        if start < end and is_prose(key, text[start:end]):
            cell = Embedded(text)
            cell.add(start, end, _DOUBLED_QUOTE if is_quoted else None, lambda escape: '"')
            # A column's name is a key, and there may be no header at all: read it, but never fix.
            reserved = '"' if is_quoted else f'"{delimiter}'
            add_value(prose, key, cell, reserved, locked=row == header_row)
    return prose.document(metadata, records.starts)


def _cells(text: str, delimiter: str) -> Iterator[_Cell]:
    """A quotation mark that does not enclose its whole cell is part of the text."""
    end = rf"(?P<end>[{delimiter}]|\r?\n|\Z)"
    quoted = re.compile(rf' *+"(?P<text>(?:[^"]++|"")*+)" *+{end}')
    bare = re.compile(rf"(?P<text>[^{delimiter}\r\n]*+){end}")
    position = row = column = 0
    while position < len(text):
        match = quoted.match(text, position)
        if match and delimiter == "\t" and "\t" in match["text"] and "\n" in match["text"]:
            match = None  # Two stray marks, in different rows.
        if (match := match or bare.match(text, position)) is None:
            return
        yield _Cell(row, column, *match.span("text"), match.re is quoted)
        position = match.end()
        row, column = (row, column + 1) if match["end"] == delimiter else (row + 1, 0)


def _rows(sample: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    rows = groupby(_cells(sample, delimiter), key=lambda cell: cell.row)
    for row, cells in islice(rows, _ROWS_SAMPLED):
        yield row, [sample[c.start : c.end].strip() for c in islice(cells, _MOST_COLUMNS)]


def _fit(sample: str, delimiter: str) -> int:
    """How many rows agree on a width, when this separates their cells."""
    widths = Counter(len(cells) for _, cells in _rows(sample, delimiter) if len(cells) > 1)
    return max(widths.values(), default=0)


def _header(sample: str, delimiter: str) -> tuple[int, list[str]]:
    """The first row that is as full as any, if it looks like names. A title may stand above it."""
    rows = list(_rows(sample, delimiter))
    row, names = max(rows, key=lambda row: sum(map(bool, row[1])), default=(-1, []))
    is_data = any(len(name) > _LONGEST_NAME or _SENTENCE_END.search(name) for name in names)
    return (-1, []) if is_data else (row, names)
