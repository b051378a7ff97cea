"""What the rules ask of the index. Each question reads only the sentences that bear on it."""

import re
from functools import lru_cache
from itertools import chain, pairwise

from lintbias.formats.block import OPAQUE
from lintbias.language.first_names import Gender, gender_of_given_name
from lintbias.language.honorifics import FEMALE_TITLES
from lintbias.language.inflection import plural
from lintbias.language.parser import Token, head_of_span
from lintbias.language.patterns import lazy_pattern
from lintbias.language.pronouns import pronouns_in_use
from lintbias.language.text import (
    FEMALE_PRONOUNS,
    GENDERED_PRONOUNS,
    Scene,
    Sentence,
    Text,
    remembered,
)
from lintbias.people.clauses import subject_of
from lintbias.people.index import Index
from lintbias.people.links import described_by, owner_of
from lintbias.people.mentions import mentions_in
from lintbias.people.names import Mention, Pronouns, names_in
from lintbias.people.noun_phrases import THEY, is_person, is_plural, pronoun_gender, stated_gender
from lintbias.people.nouns import ASPECTS, FEMALE_NOUNS, MALE_NOUNS, ROLE_NOUNS
from lintbias.people.person import Person

_BEFORE, _AFTER, _EARLIER_MENTIONS = 3, 2, 3
_FEMALE_WORDS = FEMALE_PRONOUNS | FEMALE_TITLES | FEMALE_NOUNS | set(map(plural, FEMALE_NOUNS))
_CUES = _FEMALE_WORDS | GENDERED_PRONOUNS | MALE_NOUNS | set(map(plural, MALE_NOUNS))
_CUES |= {"said", "says", "told", "tells", "according"}
_ALL_ASPECTS = frozenset().union(*ASPECTS.values())
# Readers hide a handle as they do code, so only its place shows that it is someone.
_HANDLE = lazy_pattern(
    rf"(?<![\w.])@\w|(?:^|\b(?:ask|contact|thanks?|thanks to|ping|cc|tell|by|from),? ){OPAQUE}"
    rf"|{OPAQUE} (?:ask(?:s|ed)|sa(?:ys|id)|wr(?:ites|ote)|told|explain(?:s|ed)|discovered)\b",
    re.I,
)


@remembered
def people_of(text: Text) -> Index:
    """The whole document's index. It parses every sentence that may show someone."""

    def may_show_someone(sentence: Sentence, following: Sentence | None) -> bool:
        return (
            not _CUES.isdisjoint(sentence.vocabulary)
            or any(n.signs > 0 or (n.start and n.signs > -3) for n in names_in(sentence))
            or any(n.words[-1] in seen or len(n.words) > 1 for n in names_in(sentence))
            or (bool(seen) and not ROLE_NOUNS.isdisjoint(sentence.vocabulary))
            or "wom" in sentence.text
            or '"' in sentence.text
            or bool(following and not GENDERED_PRONOUNS.isdisjoint(following.vocabulary))
        )

    seen = {
        w
        for s in text.sentences()
        for n in names_in(s)
        if n.signs + len(n.words) > 1
        for w in n.words
    }
    pairs = pairwise(chain(text.sentences(), [None]))
    wanted = {s: s and may_show_someone(s, following) for s, following in pairs}
    return Index(text.sentences(), lambda s: mentions_in(s) if wanted[s] else [])


def may_show_a_woman(scene: Scene) -> bool:
    """A test without the parser: where it fails, `gender_of` would find no woman."""
    near = (scene.sentence, *scene.before, *scene.after)
    far = (s for n in names_in(scene.sentence) for s in scene.introduction(n.words[-1]))
    return any(map(_has_female_cue, chain(near, far)))


@remembered
def _has_female_cue(sentence: Sentence) -> bool:
    return (
        not _FEMALE_WORDS.isdisjoint(sentence.vocabulary)
        or "wom" in sentence.text.lower()
        or any(gender_of_given_name(name.words[0]) == "female" for name in names_in(sentence))
    )


def gender_of(token: Token, scene: Scene) -> Gender | None:
    """None without good evidence, and for someone who uses they. It parses, so ask last."""
    pronouns = _pronouns_of(token, scene)
    return None if pronouns == "they" else pronouns


def subject_gender(scene: Scene, start: int, end: int) -> Pronouns | None:
    """Of whoever a phrase describes; "they" if their stated pronouns are other or mixed."""
    tokens = scene.sentence.tokens
    head = head_of_span(tokens, start, end)
    inside = (t for t in tokens if start <= t.start < end and pronoun_gender(t) and t.head is head)
    names = [
        t
        for t in tokens
        for m in mentions_in(scene.sentence)
        if m.words and m.end == t.end and m.signs >= 0
    ]
    roles = ("noun", "act") if head.pos in ("NOUN", "PROPN") else (None,)
    links = (described_by(head, _ALL_ASPECTS, role) for role in roles)
    for token in chain(links, (head, head.child("poss")), inside, _holders(head)):
        if not token or not (is_person(token) or token in names or token.lower in THEY):
            continue
        if (pronouns := _pronouns_of(token, scene)) or token is not head or token in names:
            return pronouns
    # "Heels clicking, hair perfect" is about the only person in sight.
    index = _index_near(scene, [])
    near = (scene.sentence, *scene.before[-1:])
    sets = ({index.person.get(m) for m in index.mentions[sentence]} for sentence in near)
    people = next(filter(None, ([p for p in s if p and p.is_person] for s in sets)), [])
    return (
        (people[0].pronouns or people[0].gender)
        if len(people) == 1 and not people[0].is_guess
        else None
    )


def could_mean_someone(scene: Scene, gender: Gender, by_name: bool = False) -> bool:
    """Whether a particular person, of that gender or an unknown one, is near enough to be meant.

    It needs no parser where a title or a full name settles it.
    """
    sentence = scene.sentence
    near = (*scene.before[-2 * _BEFORE :], sentence)
    sketch = Index((*scene.before, sentence), names_in)
    if any(_HANDLE.search(s.text) for s in near) or any(
        person.gender == gender and person.signs > 1 and person.mentions[-1].sentence in near
        for person in sketch.named
    ):
        return True
    # Someone who was named earlier is still the subject if the pronouns have gone on since.
    named = [p.mentions[-1].sentence for p in sketch.named if p.gender in (None, gender)]
    chained = [s for s in scene.before if not GENDERED_PRONOUNS.isdisjoint(s.vocabulary)]
    index = _index(tuple(s for s in (*scene.before, sentence) if s in (*near, *named, *chained)))
    owned = {(p.end + 1, ()) for p in pronouns_in_use(sentence) if p.gender == gender}

    def is_particular(mention: Mention) -> bool:
        # "Her supervisor" is no more particular than she is.
        is_owned = mention.sentence is sentence and (mention.start, mention.words) in owned
        if by_name and not mention.words:
            return False
        return mention.is_particular and not (mention.is_pronoun or is_owned)

    return any(
        person.gender in (None, gender)
        and person.is_person
        and any(map(is_particular, person.mentions))
        for person in {index.person.get(m) for s in near for m in index.mentions[s]}
        if person
    )


def _holders(word: Token) -> list[Token | None]:
    subject = subject_of(word)
    owners = (owner_of(token) for token in (word, *word.ancestors()) if token.pos == "NOUN")
    return [*owners, subject, subject and owner_of(subject)]


def _pronouns_of(token: Token, scene: Scene) -> Pronouns | None:
    name = next((n for n in names_in(scene.sentence) if n.start <= token.start < n.end), None)
    stated = None if name else stated_gender(token)
    if is_plural(token) and not name:
        return stated
    # Only stated pronouns can overrule "she", and most texts have none.
    if stated and not scene.introduction(""):
        return stated
    near = (scene.sentence, *reversed(scene.before[-_BEFORE:]))
    names = [name] if name else [n for s in near for n in names_in(s) if n.signs >= 0][:3]
    person = _index_near(scene, names).person_at(scene.sentence, token.end - 1)
    if person is None or person.is_guess:
        return stated
    return person.pronouns or stated or person.gender


def identify(name: Mention, scene: Scene) -> Person | None:
    """Who one of a sentence's `names_in` is, by the sentences that bear on it."""
    return _index_near(scene, [name]).person_at(scene.sentence, name.end - 1)


def _index_near(scene: Scene, names: list[Mention]) -> Index:
    """Of the neighbouring sentences, and those that introduce or last mention some names."""
    before = scene.before
    words = dict.fromkeys(word for name in names for word in (name.words[0], name.words[-1]))
    places = [i for i, s in enumerate(before) if any(word in s.text for word in words)]
    # The sentence after a name has its pronoun.
    kept = {place + step for place in places[-_EARLIER_MENTIONS:] for step in (0, 1)}
    far = {s: None for word in words for s in scene.introduction(word)}
    near = [s for i, s in enumerate(before) if i in kept or s in far or i >= len(before) - _BEFORE]
    near += (scene.sentence, *scene.after[:_AFTER])
    return _index((*(sentence for sentence in far if sentence not in near), *near))


@lru_cache(16)
def _index(sentences: tuple[Sentence, ...]) -> Index:
    return Index(sentences)
