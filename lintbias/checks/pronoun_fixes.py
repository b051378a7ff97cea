"""When a generic pronoun is safe to fix. A wrong fix misgenders someone, so it asks for more."""

import re
from functools import cache
from itertools import takewhile
from typing import get_args

from lintbias.checks.base import Flag
from lintbias.language.casing import could_hold_a_name
from lintbias.language.first_names import Gender
from lintbias.language.pronouns import has_paired_form, pronouns_in_use
from lintbias.language.text import FEMALE_PRONOUNS, Scene, Sentence, Text
from lintbias.people.antecedents import EVERYONE
from lintbias.people.index import Index
from lintbias.people.names import names_in

# A date, or the writer in person, makes it a report.
_PERSONAL = re.compile(r"\b(?:I|[Mm]y|(?:19|20)\d\d)\b")


def may_be_about_someone(scene: Scene) -> bool:
    return (
        has_paired_form(scene.sentence)
        or bool(_PERSONAL.search(scene.sentence.text))
        or any(s.passage.kind == "heading" and _may_be_a_name(s) for s in scene.before)
    )


def with_chains(flags: list[Flag], text: Text, rules: frozenset[str]) -> list[Flag]:
    """Joins each person's pronouns into a chain, and fixes none of one that has a loose end."""
    reviewed, chains = [], dict[Sentence, Sentence]()
    flagged = {flag.sentence for flag in flags if flag.rule in rules}
    real = cache(lambda: _genders_elsewhere(text, flagged))
    for flag in flags:
        if flag.rule in rules:
            scene, gender = text.scene(flag.sentence), _gender(flag)
            earlier = (chains[s] for s in reversed(scene.before[-2:]) if s in chains)
            chain = flag.sentence if flag.chain else next(earlier, None)
            chains[flag.sentence] = chain or flag.sentence
            after = takewhile(lambda sentence: sentence not in flagged, scene.after[:2])
            goes_on = any(p.gender == gender for s in after for p in pronouns_in_use(s))
            is_safe = flag.fixable and chain is not None and not goes_on
            # Someone too far away to silence a warning may still be misgendered.
            if is_safe and chains[flag.sentence].vocabulary.isdisjoint(EVERYONE):
                is_safe = gender not in real()
            flag = flag._replace(chain=chains[flag.sentence], fixable=is_safe)
        reviewed.append(flag)
    return reviewed


def _genders_elsewhere(text: Text, generic: set[Sentence]) -> set[Gender]:
    """Of those who are named, or who are he or she outside the generic sentences."""
    others = (sentence for sentence in text.sentences() if sentence not in generic)
    genders = {pronoun.gender for sentence in others for pronoun in pronouns_in_use(sentence)}
    for person in Index(text.sentences(), names_in).named:
        if person.signs > 0:
            genders.update([person.gender] if person.gender else get_args(Gender))
    return genders


def _may_be_a_name(heading: Sentence) -> bool:
    return heading.casing == "title" and len(heading.words) < 4 and could_hold_a_name(heading.text)


def _gender(flag: Flag) -> Gender:
    word = flag.sentence.text[flag.start : flag.end].lower()
    return "female" if word in FEMALE_PRONOUNS else "male"
