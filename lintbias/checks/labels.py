"""The encoder's labels as rules report them: the [labels] tables of each rule.toml."""

from collections.abc import Container, Iterable
from typing import NamedTuple, get_args

from lintbias.checks.base import Flag
from lintbias.config.settings import Sensitivity, Settings
from lintbias.core.catalogue import RULES
from lintbias.language.text import Genre, Sentence
from lintbias.packs.library import shipped_library, shipped_reference
from lintbias.scoring.labels import IN_GENRE


class Label(NamedTuple):
    name: str
    rule: str
    threshold: float
    cues: frozenset[str] | None
    why: str
    advice: str

    def is_cued(self, vocabulary: frozenset[str], genre: Genre) -> bool:
        if self.name not in IN_GENRE[genre]:
            return False
        if self.cues is None or (genre == "reference" and self.name == "looks"):
            return True
        return not self.cues.isdisjoint(vocabulary)

    def flag(self, sentence: Sentence, start: int, end: int, **details: str) -> Flag:
        source = RULES[self.rule].reference
        return Flag(
            self.rule,
            sentence,
            start,
            end,
            self.why.format(words=sentence.text[start:end], **details),
            advice=self.advice,
            reference=shipped_reference(source) if source else None,
        )


def rules_with(labels: Iterable[str]) -> frozenset[str]:
    return frozenset(rule.name for rule in RULES.values() if rule.labels.keys() & labels)


def labels_for(settings: Settings, names: Container[str]) -> list[Label]:
    """Those of the enabled rules, with the threshold for the sensitivity."""
    level = get_args(Sensitivity).index(settings.sensitivity)
    return [
        Label(
            name,
            rule.name,
            table["thresholds"][level],
            frozenset(shipped_library().lists[table["cues"]]) if "cues" in table else None,
            table["why"],
            table["advice"],
        )
        for rule in RULES.values()
        for name, table in rule.labels.items()
        if name in names and rule.name in settings.rules
    ]
