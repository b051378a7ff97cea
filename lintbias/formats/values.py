"""Which values in a data file are prose, and the prose in them."""

import re
from functools import lru_cache
from html import unescape

from lintbias.formats.block import Kind
from lintbias.formats.dialects import read_markdown
from lintbias.formats.embedded import Embedded
from lintbias.formats.fields import is_for_machines, is_shown
from lintbias.formats.mask import outdent
from lintbias.formats.phrases import has_two_words
from lintbias.formats.prose import Prose

_TITLES = frozenset({"title", "jobtitle", "position", "positiontitle", "vacancy", "headline"})
_BODIES = frozenset({"description", "jobdescription", "posting", "advert"})
_LISTS = frozenset({"requirements", "qualifications", "skills", "responsibilities", "benefits"})
# Whatever stands below these is a program, whatever its own key.
_PROGRAMS = frozenset({"scripts", "script", "run", "command", "commands", "cmd", "args", "shell"})

_RECORD_DEPTH, _MOST_KEYS = 3, 500

_CAPITALISED = re.compile(r"[A-Z][a-z'-]*+(?![\w./])|[A-Z][a-z'-]++[.!?]?$")
_HTML = re.compile(r"<(?:/?(?:p|div|li|ul|ol|h[1-6]|tr|td|table|section)|br)\b[^<>]*+>", re.I)
_ESCAPED_HTML = re.compile(r"&lt;/?[a-z]\w*+(?:&gt;|[ /])")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]{2,8});")
_MARKUP = re.compile(r"[*_`<\[{&$\\\n]")


@lru_cache(256)
def key_name(key: str) -> str:
    """The same for "Job Title", "job_title" and "jobTitle"."""
    return re.sub(r"[\s_-]", "", key).lower()


def is_prose(key: str, value: str, parent: str = "") -> bool:
    """`value` is as the source has it. One word is a name for programs, unless it is shown."""
    name, value = key_name(key), value.strip()
    if name in _TITLES or name in _LISTS or is_shown(name):
        return bool(value)
    if name in _PROGRAMS or name.startswith("@") or key_name(parent) == "scripts":
        return False
    if _CAPITALISED.match(value):
        return True
    if is_for_machines(key.lower()):
        return False
    return has_two_words(value) or _HTML.search(value) is not None


def add_value(
    prose: Prose, key: str, value: Embedded, reserved: str, base: int = 0, locked: bool = False
) -> None:
    kind: Kind = "heading" if key_name(key) in _TITLES else "field"
    value.read_into(prose, lambda text: _read(text, kind), reserved, base, locked)


def _read(text: str, kind: Kind) -> Prose:
    text = text.replace("\r\n", " \n").replace("\r", "\n")
    if _HTML.search(text):
        return _read_html(text, kind)
    prose = Prose(text)
    if _ESCAPED_HTML.search(text):
        # Job boards escape the tags of a description once more.
        page = Embedded(text)
        page.add(0, len(text), _ENTITY, unescape)
        page.read_into(prose, lambda text: _read_html(text, kind))
    elif _MARKUP.search(text):
        # In a value, indentation makes no code.
        indent = len(text) - len(text.lstrip(" \t"))
        return read_markdown(outdent(text[indent:], 4, deeper=True), indent, kind)
    else:
        if len(text.split(maxsplit=2)) < 3 and kind != "heading":
            prose.lock(0, len(text))  # A program may compare it with something.
        prose.add(0, len(text))
        prose.end_block(kind)
    return prose


def _read_html(text: str, kind: Kind) -> Prose:
    from lintbias.formats.html import read_prose

    return read_prose(text, 0, kind, visible=True)


class Records:
    """Where a data file's records start: wherever its first title or description comes again."""

    def __init__(self) -> None:
        self.starts: list[int] = []
        self._first: tuple[str, int] | None = None

    def note(self, key: str, depth: int, start: int) -> None:
        if (name := key_name(key)) in _TITLES or name in _BODIES:
            self._first = self._first or (name, depth)
            if (name, depth) == self._first and start not in self.starts[-1:]:
                self.starts.append(start)


def note_key(metadata: dict[str, str], key: str, value: str, depth: int) -> None:
    """Keep the keys of the outer records, which say what kind of file this is."""
    if 0 < depth <= _RECORD_DEPTH and key and len(metadata) < _MOST_KEYS:
        metadata[key.lower()] = metadata.get(key.lower()) or value[:100]
