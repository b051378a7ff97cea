"""Rows with marked spans: the written contrast pairs, and the labelled sentences of the pool."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from lintbias.errors import InputError
from lintbias.language.text import Genre
from lintbias.scoring.labels import CLAIMS, IN_GENRE, LABELS
from lintbias.training.classifier.examples import NO, YES, Example
from lintbias.training.classifier.sources import read_lines
from lintbias.training.labelling.pool import is_posting, read_pool
from lintbias.training.labelling.rows import ROUNDS, Mark, read_rows

_MARK = re.compile(r"\[([^\[\]|]+)\|([a-z-]+)\]")
_GENRES: dict[str, Genre] = {"posting": "job-posting", "reference": "reference"}
_PLAIN_SOURCES = ("jobs-", "news-", "handbook-")


def pairs(paths: Iterable[Path]) -> list[Example]:
    """Lines of `fault<TAB>innocent`, or of one sentence. A file's name may start with a genre."""
    rows: list[Example] = []
    for path in paths:
        genre = _GENRES.get(path.name.partition("-")[0], "prose")
        for number, line in enumerate(read_lines(path), 1):
            unknown = {label for _, label in _MARK.findall(line)} - {*LABELS, "unsure"}
            if unknown or line.count("\t") > 1:
                raise InputError(f"{path}:{number}: expected known labels, and at most one tab")
            rows += (_written(side, genre, family=line) for side in line.split("\t"))
    return rows


def pool_rows(data: Path, rounds: str = "*") -> list[Example]:
    pool, rows = read_pool(data), []
    for path in sorted(ROUNDS.glob(f"{rounds}.jsonl")):
        for (document, before, start, end), marks, _ in read_rows(path):
            if document not in pool:
                raise InputError(f"{data / 'pool'} lacks {document}, which {path.name} labels")
            genre: Genre = "job-posting" if is_posting(document) else "prose"
            row = _example(pool[document][start:end], pool[document][before:start], genre, marks)
            if not marks and document.startswith(_PLAIN_SOURCES):
                row.stereotyped = 0.05
            rows.append(row)
    return rows


def _written(side: str, genre: Genre, family: str) -> Example:
    before, _, text = side.rpartition(" >> ")
    marks = []
    while found := _MARK.search(text):
        marks.append(Mark(found.start(), found.start() + len(found[1]), found[2]))
        text = text[: found.start()] + found[1] + text[found.end() :]
    row = _example(text, before, genre, marks)
    row.family = family
    if any(mark.label in CLAIMS for mark in marks):
        # Marks do not nest, so a claim may hide a term.
        row.holds = {label: row.holds[label] for label in (*CLAIMS, "mention", "looks", "loaded")}
    return row


def _example(text: str, before: str, genre: Genre, marks: Sequence[Mark]) -> Example:
    labels = {mark.label for mark in marks}
    holds = {label: float(label in labels) for label in IN_GENRE[genre]}
    sexism = YES if "sexist" in labels else None if labels - {"mention"} else NO
    return Example(
        text, sexism=sexism, before=before.strip(), genre=genre, holds=holds, marks=tuple(marks)
    )
