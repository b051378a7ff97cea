"""The prose in the values of a YAML file. A key is never fixed."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from lintbias.errors import InputError
from lintbias.formats import code
from lintbias.formats.block import Document
from lintbias.formats.embedded import Embedded
from lintbias.formats.languages import Language
from lintbias.formats.mask import Mask, line_end
from lintbias.formats.prose import Prose
from lintbias.formats.values import Records, add_value, is_prose, note_key

_PROPERTIES = re.compile(r"(?:[&!]\S*+\s++)*+")
_INDENT = r"(?<=\n)[ \t]++"
_ESCAPES = {
    "": re.compile(_INDENT),
    "'": re.compile(rf"{_INDENT}|''"),
    '"': re.compile(
        rf"{_INDENT}|\\(?:\r?\n[ \t]*+|x[\da-fA-F]{{2}}|u[\da-fA-F]{{4}}|U[\da-fA-F]{{8}}|.)"
    ),
}
_RESERVED = {"": ":#,[]{}", "'": "'", '"': '"\\'}
_FIRST_INDENT = re.compile(r"^( *+)\S", re.M)
_KEY = ["", ""]
"""Leads to a key that is read as a sentence."""
_COMMENTS = Language("#", quotes="")


def read(text: str, code_comments: bool = False) -> Document:
    prose, rest, records = Prose(""), Mask(text), Records()
    metadata: dict[str, str] = {}
    for event, keys in _values(text):
        start, end = event.start_mark.index, event.end_mark.index
        properties = _PROPERTIES.match(text, start, end)
        start = properties.end() if properties else start
        style = event.style or ""
        if style in ("|", ">"):
            start = min(end, line_end(text, start) + 1)
        rest.blank(start, start + len(text[start:end].rstrip()))
        if keys is None:
            continue
        key, parent = keys[-1], keys[-2]
        note_key(metadata, key, event.value, len(keys) - 2)
        records.note(key, len(keys), start)
        if is_prose(key, event.value, parent):
            reserved = _RESERVED.get(style, "")
            add_value(prose, key, _scalar(text, start, end, style), reserved, locked=keys is _KEY)
    if "#" in text:
        comments = code.read(rest.result(), _COMMENTS)
        prose.comments += comments.comments
        prose.extend(comments.blocks if code_comments else ())
    return prose.document(metadata, records.starts)


def _values(text: str) -> Iterator[tuple[Any, list[str] | None]]:
    """Each scalar, with the keys that lead to it; None for a scalar that is itself a key."""
    keys = ["", ""]
    # For each open collection, whether a key comes next; None in a list.
    awaits_key: list[bool | None] = [None]
    for event in _events(text):
        if isinstance(event, yaml.CollectionEndEvent):
            if awaits_key.pop() is not None:
                keys.pop()
        elif isinstance(event, yaml.NodeEvent):
            is_key = awaits_key[-1]
            awaits_key[-1] = None if is_key is None else not is_key
            if isinstance(event, yaml.ScalarEvent):
                if is_key:
                    keys[-1] = event.value
                # "- Note: men only" is a mapping to YAML, but a sentence to its writer.
                is_sentence = is_key and event.value.count(" ") > 2 and not event.style
                yield event, _KEY if is_sentence else None if is_key else keys
            elif isinstance(event, yaml.MappingStartEvent):
                awaits_key.append(True)
                keys.append("")
            elif isinstance(event, yaml.SequenceStartEvent):
                awaits_key.append(None)


def _events(text: str) -> Iterator[yaml.Event]:
    try:
        yield from yaml.parse(text, Loader=yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise InputError(f"not valid YAML{place} ({error.problem})") from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError("not valid YAML (it holds a control character)") from None


def _scalar(text: str, start: int, end: int, style: str) -> Embedded:
    """Line breaks stay as they are written, since they may part the items of a list."""
    scalar = Embedded(text)
    if style in _ESCAPES:
        scalar.add(start + len(style), end - len(style), _ESCAPES[style], _meaning)
    elif first := _FIRST_INDENT.search(text, start, end):
        scalar.add(start, end, re.compile(rf"^ {{1,{len(first[1]) or 1}}}", re.M))
    return scalar


def _meaning(escape: str) -> str:
    if escape == "''":
        return "'"
    if escape[0] != "\\" or escape[1] in "\r\n":
        return ""
    if len(escape) > 2:
        return chr(int(escape[2:], 16))
    return yaml.scanner.Scanner.ESCAPE_REPLACEMENTS.get(escape[1], escape[1])
