"""One sentence's mentions of people, by the parser and the entity recogniser."""

from dataclasses import replace
from functools import cache, partial

from lintbias.language.first_names import gender_of_first_name, gender_of_given_name
from lintbias.language.honorifics import TITLES
from lintbias.language.parser import Token, head_of_span
from lintbias.language.surnames import is_surname
from lintbias.language.text import Sentence, remembered
from lintbias.language.word_table import load_word_table
from lintbias.people.clauses import SUBJECTS, subject_of
from lintbias.people.names import WORDS, Mention, names_in
from lintbias.people.noun_phrases import (
    THEY,
    is_age_epithet,
    is_person_noun,
    is_plural,
    pronoun_gender,
    stated_gender,
)
from lintbias.people.nouns import AMBIGUOUS_ROLES, person_noun
from lintbias.people.speech import speakers_in


@remembered
def mentions_in(sentence: Sentence) -> list[Mention]:
    """In reading order. They hold no token, so a long text's parses need not be kept."""
    tokens = sentence.tokens
    found = _names(sentence, tokens)
    taken = [(name.start, name.end) for name in found.values()]
    for token in tokens:
        if any(start <= token.start < end for start, end in taken):
            continue
        if pronoun_gender(token) and not _is_paired(token):
            found[token] = Mention(sentence, token.start, token.end, gender=pronoun_gender(token))
        elif token.lower in THEY and _has_no_plural_before(token):
            found[token] = Mention(sentence, token.start, token.end)
        elif is_person_noun(token) and not is_plural(token):
            found[token] = _noun(sentence, token)
    speakers = set(speakers_in(sentence, tokens))
    for token, mention in found.items():
        mention.salience, mention.speaks = _salience(token), token in speakers
        if mention.is_pronoun:
            owner = _binder(token) or _subject_ahead(token)
            quoters = speakers if mention.is_quoted else ()
            barred = (m for t, m in found.items() if t in quoters or _is_disjoint(token, t))
            mention.barred = tuple(barred)
            mention.owner = found.get(owner) if owner else None
        elif mention.words:
            is_who = any(c.dep == "relcl" and "who" in _lowers(c) for c in token.children)
            mention.signs += 2 * (is_who or (mention.speaks and len(mention.words) > 1))
            mention.signs += 2 * (
                token.dep in SUBJECTS and token.head.lemma in WORDS["human-verbs"]
            )
            mention.signs -= 2 * (token.dep in SUBJECTS and _goes_on_with_it(token))
        else:
            mention.same_as = next((found[t] for t in _equals(token) if t in found), None)
            if (other := mention.same_as) and other.words:
                other.signs += 1 if mention.role in AMBIGUOUS_ROLES else 2
                other.is_relative |= mention.role in WORDS["kin"]
    for mention in found.values():
        if (other := mention.same_as) and other.words:
            other.salience = min(other.salience, mention.salience)
            other.speaks, mention.speaks = other.speaks or mention.speaks, False
    return sorted(found.values(), key=lambda mention: mention.start)


def _names(sentence: Sentence, tokens: list[Token]) -> dict[Token, Mention]:
    found: dict[Token, Mention] = {}
    entities = cache(partial(sentence.passage.parser.entities, sentence.text))
    for name in map(replace, names_in(sentence)):
        inside = [token for token in tokens if token.start < name.end and token.end > name.start]
        top = head_of_span(tokens, name.start, name.end)
        is_known = name.role or gender_of_given_name(name.words[0])
        if name.start == 0 and not is_known and inside[0].tag not in ("NNP", "NN", "FW"):
            if len(name.words) > 1 and inside[0].pos not in ("ADJ", "PROPN", "NOUN"):
                name.start, name.words = inside[1:2][0].start if inside[1:] else 0, name.words[1:]
            elif top.dep not in (*SUBJECTS, "poss") and len(name.words) == 1:
                continue
        _drop_leading_words(name)
        label = "PERSON" if name.signs > 0 else ""
        # In "the Visitor Complex" and "her native Bohemia", the role is none.
        has_only_a_role = name.role not in ("", *TITLES) and not _has_known_part(name)
        has_only_a_role &= name.signs < 4
        # The recogniser is dear, and could not sway the others.
        if -3 < name.signs < 2 or has_only_a_role:
            start, label = next(
                ((s, kind) for s, e, kind in entities() if s < name.end <= e), (0, "")
            )
            is_bare_place = label == "GPE" and len(name.words) == 1 and top.dep not in SUBJECTS
            is_in_thing = label not in ("", "PERSON") and start < name.start
            if has_only_a_role and (is_bare_place or (is_in_thing and _is_common(name.words[-1]))):
                name.signs -= 4
        name.signs += _signs(name, top, label)
        if not (person_noun(name.words[-1].lower()) and name.signs < -1):
            found[top] = name
    return found


def _signs(name: Mention, top: Token, label: str) -> int:
    """The recogniser calls many a person a firm or a town, so its doubts count for little."""
    is_bare = len(name.words) == 1
    is_modifier = top.dep in ("compound", "amod", "nmod") and top.head.pos == "NOUN"
    signs = -2 * (is_bare and is_modifier and not name.role)
    common = list(map(_is_common, name.words))
    if is_surname(name.words[-1]) and name.signs in (0, 1) and (is_bare or not all(common[:-1])):
        return signs + 1
    if label == "PERSON":
        is_weak = (is_bare or all(common)) and not name.signs and len(name.words[0]) > 1
        return signs + (not is_weak or top.dep in (*SUBJECTS, "poss"))
    if name.role or gender_of_first_name(name.words[0]) or (not is_bare and name.signs > 0):
        return signs - (label != "" and (common[-1] or (is_bare and name.signs < 2)))
    if is_bare and top.dep in (*SUBJECTS, "poss"):
        if label == "GPE" and gender_of_given_name(name.words[0]) == "female":
            return -2  # Georgia, Virginia and Florence.
        is_thing = label == "GPE" or (top.tag not in ("NNP", "NNPS") and name.start == 0)
        return -2 * (is_thing and _is_common(top.lemma))
    return signs - (label not in ("", "ORG") and is_bare) - min(3, sum(common) + common[-1])


def _drop_leading_words(name: Mention) -> None:
    """The job in "Head of Relations Alia Salem"."""
    for place, word in enumerate(name.words[:-1]):
        is_job = len(word) > 1 and (_is_common(word.removesuffix("s")) or word.isupper())
        if gender_of_given_name(word) or not is_job:
            if place > 1 or (place and gender_of_first_name(word)):
                name.start = name.sentence.text.find(word, name.start)
                name.words, name.signs = name.words[place:], max(name.signs, 0)
            return


def _has_known_part(name: Mention) -> bool:
    return gender_of_given_name(name.words[0]) is not None or is_surname(name.words[-1])


def _is_common(word: str) -> bool:
    entry = load_word_table().get(word.lower())
    return entry is not None and bool(entry.classes) and not is_surname(word)


def _noun(sentence: Sentence, token: Token) -> Mention:
    role = person_noun(token.lower) or token.lower
    noun = Mention(sentence, token.start, token.end, role=role, gender=stated_gender(token))
    if token.head.lower in ("as", "like") or (token.dep == "attr" and token.text.istitle()):
        noun.gender = None  # "Dressed as a boy" and "the Man of Steel" are parts that anyone plays.
    words, owner = _lowers(token), token.child("poss")
    verb = next((t for t in token.ancestors() if t.pos in ("VERB", "AUX")), token)
    # "If a student was absent" supposes someone, and tells of nobody.
    is_supposed = not words.isdisjoint(("a", "an")) and "if" in _lowers(verb)
    is_told = not is_supposed and any(t.tag == "VBD" for t in (verb, *verb.children))
    is_owned = (
        owner is not None and owner.lower not in ("your", "their", "its") and owner.pos != "NOUN"
    )
    noun.is_particular = is_owned or (is_told and not words & (WORDS["indefinite"] - {"a", "an"}))
    noun.is_particular &= token.pos != "PRON"
    if "the" in words:
        is_epithet = is_age_epithet(token) or words & WORDS["epithets"] or role in WORDS["epithets"]
        if is_epithet and token.dep in SUBJECTS:
            noun.refers_back = "topic"
        elif not words & WORDS["otherness"]:
            noun.refers_back = "role"
    return noun


def _equals(noun: Token) -> list[Token]:
    """Whom a noun is said to be: "Noor is the mayor", "the mayor, Noor", "mayor Noor"."""
    head = noun.head
    if noun.dep == "conj" and not noun.child("poss") and is_person_noun(head):
        return _equals(head) if head.dep in ("attr", "appos") else []
    is_post = noun.dep == "pobj" and head.lower == "as" and not head.head.child("dobj")
    if (noun.dep == "attr" or is_post) and head.head.lemma not in (
        "play",
        "star",
        "appear",
        "cast",
    ):
        return [subject] if (subject := subject_of(noun)) else []
    others = [child for child in noun.children if child.dep == "appos"]
    return [head, *others] if noun.dep in ("appos", "compound") else others


def _salience(token: Token) -> int:
    if token.dep in ("appos", "compound"):
        return _salience(token.head) if is_person_noun(token.head) else 4
    if token.dep in SUBJECTS:
        return 0 if token.head.dep in ("ROOT", "conj") else 1
    if token.dep == "poss" and token.head.dep in SUBJECTS:
        return 2
    return 3 if token.dep in ("dobj", "dative", "attr", "poss", "ROOT") else 4


def _subject_ahead(pronoun: Token) -> Token | None:
    """A pronoun looks ahead only from an opening phrase: "In her speech, the mayor..."."""
    for opening in pronoun.ancestors():
        subject = opening.head.child(*SUBJECTS)
        contrasts = pronoun.dep in SUBJECTS and _lowers(opening) & {"while", "whilst", "whereas"}
        if subject and subject.index > pronoun.index and not contrasts:
            return subject if opening.dep in ("prep", "advcl", "npadvmod", "appos") else None
    return None


def _goes_on_with_it(subject: Token) -> bool:
    """As in "Georgia said that it would appeal" and "Chelsea sold its ground"."""
    later = subject.sentence[subject.index :]
    said = (t for t in later if t.lower == "it" and t.dep in SUBJECTS and t.head.lemma != "be")
    return any(t.head.head is subject.head and t.head.dep == "ccomp" for t in said) or any(
        t.lower == "its" and t.head.head is subject.head for t in later
    )


def _is_disjoint(pronoun: Token, mention: Token) -> bool:
    """Whether grammar makes them two people, as in "the client thanked her"."""
    if mention in pronoun.ancestors() and pronoun.dep == "poss":
        return pronoun.head is mention or pronoun.head.dep == "poss"
    if pronoun.dep == "poss":
        return mention.dep == "appos" and mention.head is pronoun.head
    if pronoun.lower.endswith("self"):
        return False
    if pronoun.dep in SUBJECTS and pronoun.head.dep != "ccomp" and pronoun.head.lemma != "be":
        verb = mention.head.head if mention.dep in ("pobj", "poss") else mention.head
        return verb is pronoun.head and mention.dep in ("dobj", "dative", "pobj")
    subject = subject_of(pronoun.head) if pronoun.lower in ("her", "him") else None
    is_beside = mention.dep in ("appos", "conj") and mention.head is subject
    return (mention is subject or is_beside) and pronoun.head.lower not in (
        "with",
        "behind",
        "around",
    )


def _binder(pronoun: Token) -> Token | None:
    if pronoun.dep != "poss" and not pronoun.lower.endswith("self"):
        return None
    # In "Madonna and her daughter", the owner is the nearer.
    before = pronoun.sentence[max(0, pronoun.index - 2) : pronoun.index]
    if [t.pos for t in before] == ["PROPN", "CCONJ"] and person_noun(pronoun.head.lower):
        return before[0]
    verb = next((t for t in pronoun.ancestors() if t.pos in ("VERB", "AUX")), None)
    subject = subject_of(verb) if verb else None
    return subject if subject is not pronoun.head else None


def _is_paired(pronoun: Token) -> bool:
    """As in "he or she" and "she/her", which mean nobody."""
    for step in (-1, 1):
        link, other = pronoun.neighbour(step), pronoun.neighbour(2 * step)
        if link and (link.text == "/" or (link.lower == "or" and other and pronoun_gender(other))):
            return True
    return False


def _has_no_plural_before(they: Token) -> bool:
    before = they.sentence[: they.index]
    return not any(t.tag in ("NNS", "NNPS") or t.dep == "conj" or t.text == "/" for t in before)


def _lowers(token: Token) -> set[str]:
    return {child.lower for child in token.children}
