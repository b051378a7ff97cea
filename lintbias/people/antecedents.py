"""The short list of constructions in which a generic pronoun has one possible antecedent."""

from itertools import pairwise

from lintbias.language.parser import Token
from lintbias.language.words import word_set
from lintbias.people.clauses import SUBJECTS, is_negated
from lintbias.people.noun_phrases import is_person_noun, is_plural, pronoun_gender, stated_gender
from lintbias.people.nouns import person_noun

EVERYONE = word_set("each every everyone everybody anyone anybody nobody whoever")
_ANYONE = word_set("everyone everybody anyone anybody someone somebody nobody whoever")
_QUANTIFIERS = word_set("each every any no")
_CONDITIONS = word_set("if when whenever once before after unless")
_RULE_MODALS = word_set("must should shall may")
# "The patient" or "the Employee" is often one person. These are the readers of a manual.
_READERS = word_set("user reader player programmer developer caller")
_OF_ONE_SEX = word_set("pregnant expectant breastfeeding maternity prostate priest male female")
_REQUESTS = word_set("need want wish ask")
_GRANTS = word_set("approval permission consent blessing advice signature sign-off agreement help")
_SEEKING = word_set("get obtain seek need ask await receive have request")
_OWNING = word_set("his hers himself herself")


def people_before(pronoun: Token) -> list[Token]:
    """The phrases for one person that come before a pronoun in its sentence."""
    return [token for token in pronoun.sentence[: pronoun.index] if is_one_person(token)]


def sure_antecedent(pronoun: Token) -> Token | None:
    """The one unspecified person whom a pronoun can mean, if the grammar leaves no doubt."""
    people = people_before(pronoun) or list(filter(is_one_person, pronoun.sentence))
    if len(people) != 1 or not _is_unspecified(person := people[0]):
        return None
    verb = _verb_of(person)
    owns = pronoun.lower in _OWNING or pronoun.dep == "poss"
    is_in_main_clause = any(t.text == "," for t in pronoun.sentence[person.index : pronoun.index])
    if _opens_a_condition(person) and is_in_main_clause and pronoun.dep not in SUBJECTS:
        return person
    if _opens_a_condition(person) and person.dep == "compound":
        return person
    if (_is_condition(verb) or _opens_a_condition(person)) and verb not in pronoun.ancestors():
        # In "if a buyer is found, she will sell", the seller is someone else. So is the patient
        # in "when a doctor is free, she will be seen".
        is_future = any(child.lower == "will" for child in pronoun.head.children)
        voices = {person.dep, pronoun.dep} == set(SUBJECTS)
        return None if voices and (is_future or pronoun.dep == "nsubj") else person
    if person.index > pronoun.index:
        return person if owns and person.dep in SUBJECTS else None
    return person if owns or pronoun.dep in SUBJECTS else None


def follows_a_condition(pronoun: Token, person: Token) -> bool:
    """The surest of the safe constructions: "If a tenant moves out, he pays the bills"."""
    is_reported = pronoun.head.dep == "ccomp"
    return _opens_a_condition(person) and pronoun.dep in SUBJECTS and not is_reported


def is_anothers_to_give(pronoun: Token) -> bool:
    """Nobody seeks their own approval, so "must get his approval" is about someone else."""
    return pronoun.head.lower in _GRANTS and _verb_of(pronoun).lemma in _SEEKING


def is_one_person(token: Token) -> bool:
    if token.lower in _ANYONE or (token.lower == "one" and _determiner(token) == "no"):
        return True
    is_noun = token.pos in ("NOUN", "PROPN") and is_person_noun(token) and not is_plural(token)
    # In "when an auditor visits", the parser may take the verb for a plural noun.
    if token.head.tag == "NNS" and _opens_a_condition(token):
        return bool(person_noun(token.lower))
    return is_noun and token.dep not in ("compound", "attr", "oprd", "appos")


def _is_unspecified(person: Token) -> bool:
    determiner, verb = _determiner(person), _verb_of(person)
    if _opens_a_condition(person):
        return True
    if determiner in _QUANTIFIERS or person.lower in _ANYONE - {"someone", "somebody"}:
        return True
    modals = {child.lower for child in verb.children if child.tag == "MD"}
    is_rule = _is_condition(verb) or bool(modals & _RULE_MODALS)
    # "A user cannot open her account" is a report from the help desk.
    is_habit = verb.tag != "VBD" and not is_negated(verb) and verb.lemma not in _REQUESTS
    if determiner == "the":
        is_ideal = any(child.lower in ("ideal", "successful") for child in person.children)
        return (is_ideal or person.lower in _READERS) and (is_rule or is_habit)
    return (determiner in ("a", "an") or person.lower in _ANYONE) and (is_rule or is_habit)


def _opens_a_condition(noun: Token) -> bool:
    words = [token.lower for token in noun.sentence[max(0, noun.index - 3) : noun.index]]
    return any(first in _CONDITIONS and then in ("a", "an") for first, then in pairwise(words))


def is_of_one_sex(pronoun: Token) -> bool:
    """Whether the sentence is about a monk or a pregnant employee, who is rightly he or she."""
    nouns = (token for token in people_before(pronoun) if not token.lower.endswith("man"))
    return any(stated_gender(noun) == pronoun_gender(pronoun) for noun in nouns) or any(
        token.lower in _OF_ONE_SEX for token in pronoun.sentence[: pronoun.index]
    )


def _determiner(noun: Token) -> str:
    determiner = noun.child("det")
    return determiner.lower if determiner else ""


def _verb_of(token: Token) -> Token:
    return next((word for word in token.ancestors() if word.pos in ("VERB", "AUX")), token.head)


def _is_condition(verb: Token) -> bool:
    return any(child.lower in _CONDITIONS for child in verb.children)
