"""The prose in the values of JSON and JSON Lines. Keys are never read."""

from bisect import bisect_right
from contextlib import suppress

from lintbias.errors import InputError
from lintbias.formats.block import Document
from lintbias.formats.embedded import Embedded
from lintbias.formats.json_strings import RESERVED, Strings, Value, add_string
from lintbias.formats.prose import Prose
from lintbias.formats.values import Records, add_value, is_prose, note_key


def read(text: str) -> Document:
    prose, strings, records = Prose(""), Strings(text), Records()
    metadata: dict[str, str] = {}
    for value in strings:
        note_key(metadata, value.key, text[value.start : value.end], value.depth)
        records.note(value.key, value.depth, value.owner)
        _add(prose, text, value, 0)
    for comment in strings.comments:
        prose.comment(*comment)
    return prose.document(metadata, records.starts)


def read_postings(text: str, base: int, prose: Prose) -> bool:
    """Add each schema.org JobPosting in a page's linked data. Returns whether there was one."""
    strings, values = Strings(text), []
    with suppress(InputError):  # A template's output may be JSON where the template is not.
        for value in strings:
            if value.key == "@type" and text.endswith("JobPosting", value.start, value.end):
                strings.ends[value.owner] = len(text)
            elif value.start < value.end:
                values.append(value)
    spans = sorted(strings.ends.items())
    for value in values:
        index = bisect_right(spans, (value.start, 0)) - 1
        if index >= 0 and value.start < spans[index][1]:
            _add(prose, text, value, base)
    return bool(spans)


def _add(prose: Prose, text: str, value: Value, base: int) -> None:
    written = text[value.start : value.end]
    if written and is_prose(value.key, written.replace("\\n", " "), value.parent):
        string = Embedded(text)
        add_string(string, value)
        add_value(prose, value.key, string, RESERVED, base)
