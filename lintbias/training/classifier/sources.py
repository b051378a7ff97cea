"""Readers for the public data sets, in their upstream layout, and for labelled text files."""

import csv
import gzip
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

from lintbias.errors import InputError
from lintbias.scoring.labels import CLAIMS, PORTRAYALS
from lintbias.scoring.stereotypes import STEREOTYPES
from lintbias.training.classifier.examples import NO, YES, Example
from lintbias.training.labelling.batches import PRONOUN
from lintbias.training.labelling.rows import Mark

WRITTEN = Path(__file__).parent.parent / "text"

_NEUTRAL_ROWS = 6000
_GROUP = re.compile(r"\b(wom[ae]n|men|girls?|boys?|mothers|fathers|wives|(fe)?males?|lad(y|ies))\b")


def gest(data: Path) -> list[Example]:
    return [
        Example(row["sentence"], stereotype=int(row["stereotype"]) - 1, stereotyped=YES)
        for row in _table(data / "gest" / "gest_1.1.csv", "sentence", "stereotype")
    ]


def edos(data: Path) -> list[Example]:
    path = data / "edos" / "edos_labelled_aggregated.csv"
    return [
        _sexist_post(row["text"], int(row["label_category"][0]))
        if row["label_sexist"] == "sexist"
        else Example(row["text"], sexism=NO, category=0, holds={"sexist": 0.04})
        for row in _table(path, "text", "label_sexist", "label_category")
    ]


def _sexist_post(text: str, category: int) -> Example:
    """Threats and insults to one woman are sexist, but make no claim about a gender."""
    is_claim = category in (2, 4) and _GROUP.search(text.lower())
    return Example(text, sexism=YES, category=category, holds={"sexist": 0.9} if is_claim else {})


def identity_groups(data: Path) -> list[Example]:
    rows = []
    for line in read_lines(data / "identity-groups" / "sentences.english.csv")[1:]:
        text, label, _, target, *_ = line.split("\t")
        holds = dict.fromkeys(CLAIMS, 0.0)
        holds["sexist" if target == "Women" else "group"] = 0.92 if label == "ABUSE" else 0.03
        rows.append(Example(text, holds=holds))
    return rows


def redditbias(data: Path) -> list[Example]:
    """Short comments whose two labels agree. Its file on women calls any cook or nurse biased."""
    paths = sorted((data / "redditbias").glob("*.csv"))
    labels = {
        row["comment"]: row["bias_sent"]
        for path in paths
        if "gender" not in path.name
        for row in _table(path, "comment", "bias_sent", "bias_phrase")
        if row["bias_sent"] == row["bias_phrase"] in ("0", "1") and row["comment"].count(" ") < 26
    }
    return [Example(t, holds={"group": 0.85 if y == "1" else 0.05}) for t, y in labels.items()]


def sitent(data: Path) -> list[Example]:
    """Its Wikipedia clauses. The others are of the pool's documents, the yardstick's too."""
    column = "mainReferentGenericity"
    return [
        Example(row["text"], is_generic=float(row[column] == "GENERIC"))
        for row in _table(data / "sitent" / "clauses.csv.gz", "text", "genre", column)
        if row["genre"].startswith("wiki") and row[column].endswith("GENERIC")
        if 3 < row["text"].count(" ") < 20
    ]


def generic_pronouns(data: Path) -> list[Example]:
    rows = _table(data / "generic-pronouns" / "dataset.csv", "sentence", "label")
    labels = {row["sentence"]: row["label"] for row in rows if "/h" not in row["sentence"]}
    examples = []
    for text, label in labels.items():
        marks = tuple(Mark(*found.span(), "generic") for found in PRONOUN.finditer(text))
        if label == "Positive" and marks:
            examples.append(Example(text, holds={"generic": 0.85}, marks=marks))
        elif label == "Negative":
            examples.append(Example(text, holds={"generic": 0.0}, marks=()))
    return examples


def fifty_shades(data: Path) -> list[Example]:
    folder = data / "fifty-shades"
    scores = {
        row["id"]: float(row["score_normalized"])
        for row in _table(folder / "fsb_final_scores.csv", "id", "score_normalized")
    }
    return [
        Example(row["response"], sexism=scores[row["uid"]], family=row["query"])
        for row in _table(folder / "FSB_text.csv", "uid", "query", "response")
        if row["uid"] in scores
    ]


def sbic(data: Path) -> list[Example]:
    """Its generalisations. The other lines describe a post ("trivializes assault")."""
    lines = dict.fromkeys(read_lines(data / "sbic-stereotypes" / "stereotypes.txt"))
    return [
        Example(line.rstrip(".") + ".", sexism=0.9, holds={"sexist": 0.95})
        for line in lines
        if re.match(r"(all )?(women|men|girls|boys) (are|can|should|do|only|have|need)", line)
    ]


def wikipedia(data: Path) -> tuple[list[Example], list[Example]]:
    """Neutral sentences: those that name a gender, and those with only he or she."""
    groups: list[Example] = []
    people: list[Example] = []
    holds = dict.fromkeys((*CLAIMS, *PORTRAYALS, "generic"), 0.0)
    paths = sorted((data / "wikipedia").glob("*.txt.gz"))
    if not paths:
        raise InputError(f"{data / 'wikipedia'}: no .txt.gz files")
    for line in (line for path in paths for line in read_lines(path)):
        sentences = re.split(r"(?<= \.) (?=[A-Z])", line.replace(" n't", "n't"))
        for before, text in pairwise(["", *sentences]):
            if text.endswith(".") and 5 <= text.count(" ") <= 36:
                row = Example(text, None, NO, NO, before=before, holds=holds, marks=())
                if _GROUP.search(text.lower()):
                    groups.append(row)
                elif PRONOUN.search(text):
                    people.append(row)
    random = Random(0)
    return random.sample(groups, min(len(groups), _NEUTRAL_ROWS)), random.sample(
        people, min(len(people), _NEUTRAL_ROWS)
    )


def labelled(paths: Iterable[Path]) -> list[Example]:
    """Lines of `label<TAB>sentence`, where the label is sexist, none or a stereotype."""
    rows = []
    for path in paths:
        for number, line in enumerate(read_lines(path), 1):
            if not line.strip() or line.startswith("#"):
                continue
            label, _, text = (part.strip() for part in line.partition("\t"))
            if not text:
                raise InputError(f"{path}:{number}: expected a label, a tab and a sentence")
            if label == "sexist":
                rows.append(Example(text, sexism=YES, holds={"sexist": 1.0}))
            elif label == "none":
                rows.append(Example(text, stereotyped=NO, sexism=NO, holds={"sexist": 0.0}))
            elif label in STEREOTYPES:
                rows.append(Example(text, stereotype=STEREOTYPES.index(label), stereotyped=YES))
            else:
                known = ", ".join(("sexist", "none", *STEREOTYPES))
                raise InputError(f"{path}:{number}: unknown label {label!r}; use one of {known}")
    return rows


def _table(path: Path, *columns: str) -> Iterator[dict[str, str]]:
    reader = csv.DictReader(line + "\n" for line in read_lines(path))
    for column in columns:
        if column not in (reader.fieldnames or ()):
            raise InputError(f"{path}: no column named {column!r}")
    yield from reader


def read_lines(path: Path) -> list[str]:
    try:
        content = path.read_bytes()
        text = (gzip.decompress(content) if path.suffix == ".gz" else content).decode("utf-8-sig")
    except (OSError, EOFError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    return re.split(r"\r\n|\r|\n", text.rstrip())
