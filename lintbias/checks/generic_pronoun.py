"""Reports he or she for an unspecified person, and rewrites it as they where that is safe."""

from collections.abc import Iterator
from math import sqrt

from lintbias.checks.base import Flag, SentenceCheck
from lintbias.checks.labels import labels_for, rules_with
from lintbias.checks.pronoun_fixes import may_be_about_someone, with_chains
from lintbias.config.settings import Settings
from lintbias.core.findings import Replacement
from lintbias.language.parser import token_at
from lintbias.language.pronouns import Pronoun, pronouns_in_use
from lintbias.language.text import GENDERED_PRONOUNS, Genre, Scene, Text
from lintbias.people import could_mean_someone
from lintbias.people.antecedents import (
    EVERYONE,
    follows_a_condition,
    is_anothers_to_give,
    is_of_one_sex,
    is_one_person,
    people_before,
    sure_antecedent,
)
from lintbias.people.noun_phrases import phrase_span
from lintbias.rewrite.singular_they import as_they
from lintbias.scoring.reading import Reader

_LABEL = "generic"
_SURE, _SURE_IN_A_CONDITION = 0.8, 0.45
"""The score that a fix needs."""
# The rule's threshold is for a construction on the safe list. These are shares of what is above it.
_WITHOUT_ANTECEDENT, _NEAR_SOMEONE = 0.65, 0.75
_LONGEST_CHAIN = 3
"""Sentences before this one that may pass their reading of a pronoun on."""


class GenericPronoun(SentenceCheck):
    rules = rules_with([_LABEL])

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        [self._label] = labels_for(settings, [_LABEL])
        self._reader = Reader(settings.classifier)

    def is_triggered(self, vocabulary: frozenset[str], genre: Genre) -> bool:
        return not GENDERED_PRONOUNS.isdisjoint(vocabulary)

    def check(self, scene: Scene) -> Iterator[Flag]:
        sentence = scene.sentence
        scores = self._scores(scene, _LONGEST_CHAIN)
        generic = [p for p, score in scores.items() if self._is_generic(scene, p, score)]
        if not generic:
            return
        tokens = [token_at(sentence.tokens, pronoun.start) for pronoun in generic]
        rewrites = [as_they(sentence, token) for token in tokens]
        # Each flag carries every edit in the sentence, so that accepting one leaves no mixture.
        edits = tuple(sorted({edit for rewrite in rewrites for edit in rewrite.edits}))
        genders = {pronoun.gender for pronoun in generic}
        first_antecedent = sure_antecedent(tokens[0])
        is_condition = first_antecedent and follows_a_condition(tokens[0], first_antecedent)
        sure = _SURE_IN_A_CONDITION if is_condition else _SURE
        is_sure = (
            len(genders) == 1
            and all(score >= sure for p, score in scores.items() if p.gender in genders)
            and all(rewrite.is_sure for rewrite in rewrites)
            and not may_be_about_someone(scene)
            and not any(map(is_anothers_to_give, tokens))
        )
        for token, rewrite in zip(tokens, rewrites, strict=True):
            # The first pronoun shows whom the later ones mean, unless someone comes between.
            between = sentence.tokens[tokens[0].index : token.index]
            is_same = not any(
                is_one_person(word) or (word.pos == "PROPN" and word.text.istitle())
                for word in between
            )
            antecedent = first_antecedent if is_same else None
            who = f"“{sentence.text[slice(*phrase_span(antecedent))]}”," if antecedent else ""
            is_carried_on = not people_before(token) and token.head.tag != "VBD"
            yield self._label.flag(sentence, token.start, token.end, who=who or "someone")._replace(
                replacements=(Replacement(rewrite.word, edits),),
                fixable=is_sure
                and (bool(antecedent) or is_carried_on)
                and not could_mean_someone(scene, generic[0].gender),
                chain=sentence if antecedent or people_before(token) else None,
            )

    def _is_generic(self, scene: Scene, pronoun: Pronoun, score: float) -> bool:
        """The encoder sees two sentences and no grammar, so the parse and the index weigh in."""
        if (margin := (score - self._label.threshold) / (1 - self._label.threshold)) < 0:
            return False
        token = token_at(scene.sentence.tokens, pronoun.start)
        antecedent = sure_antecedent(token)
        # A reference is about one person throughout, however far back the name is.
        if is_of_one_sex(token) or (scene.genre == "reference" and not antecedent):
            return False
        if not (antecedent or scene.is_posting or margin >= _WITHOUT_ANTECEDENT):
            return False
        if margin < _NEAR_SOMEONE:
            return not could_mean_someone(scene, pronoun.gender)
        return bool(antecedent) or not could_mean_someone(scene, pronoun.gender, by_name=True)

    def _scores(self, scene: Scene, reach: int) -> dict[Pronoun, float]:
        """How surely each pronoun is generic. A run of sentences is likely to be of one person."""
        pronouns = pronouns_in_use(scene.sentence)
        if not pronouns:
            return {}
        earlier: dict[Pronoun, float] = {}
        if reach and scene.before:
            *before, previous = scene.before
            earlier = self._scores(Scene(previous, tuple(before), (), scene.genre), reach - 1)
        carried = {
            p.gender: score for p, score in earlier.items() if score >= self._label.threshold
        }
        if not (carried or scene.is_posting or self._reader.may_hold(scene.sentence, _LABEL)):
            return {}
        marks = self._reader.marks(scene)
        if not EVERYONE.isdisjoint(scene.sentence.vocabulary):
            # A rule for everyone needs no context, and a name in the context misleads the model.
            alone = self._reader.marks_alone(scene.sentence, scene.genre)
            marks = max(marks, alone, key=lambda read: read.score(_LABEL))
        own = {p: sqrt(marks.at(p.start, p.end, _LABEL) * marks.score(_LABEL)) for p in pronouns}
        return {p: max(score, sqrt(score * carried.get(p.gender, 0))) for p, score in own.items()}

    def review(self, flags: list[Flag], text: Text) -> list[Flag]:
        return with_chains(flags, text, self.rules)


CHECK = GenericPronoun
