"""Reports the words and phrases of the rule packs, where their conditions hold."""

from collections.abc import Iterator

from lintbias.checks.base import Flag, SentenceCheck
from lintbias.config.settings import Settings
from lintbias.core.catalogue import RULES
from lintbias.language.parser import Token
from lintbias.language.text import GENDERED_PRONOUNS, Genre, Scene, Sentence
from lintbias.packs.grammar import judge_grammar
from lintbias.packs.library import libraries_for, shipped_library
from lintbias.packs.matching import Match, find_matches
from lintbias.people.titles import is_held_title
from lintbias.rewrite.reversal import reversal
from lintbias.rewrite.rewording import agrees, reword
from lintbias.scoring.labels import PORTRAYALS, REQUIREMENTS, TERMS
from lintbias.scoring.reading import Reader

_KEEP_OWN_TITLE = "Keep it if this is the title that the person uses."
_SWAPPED_RULES = ("loaded-word", "loaded-description")
_FAULTS = (*TERMS, *PORTRAYALS, *REQUIREMENTS, "coded")
_SENSE = {"low": 0.5, "medium": 0.15, "high": 0.05}
_IN_A_PLOT = {"low": 0.95, "medium": 0.85, "high": 0.4}
_MENTION = 0.85


class ListedWording(SentenceCheck):
    rules = frozenset(RULES)
    # A house pack may be in any language.
    english_only = False

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._libraries = libraries_for(settings.packs)
        self._reader = Reader(settings.classifier)
        self._talk_cues = frozenset(shipped_library().lists["talk-cues"])
        self._plot_cues = frozenset(shipped_library().lists["plot-cues"])

    @classmethod
    def is_enabled(cls, settings: Settings) -> bool:
        return bool(settings.rules)  # House rules too.

    def is_triggered(self, vocabulary: frozenset[str], genre: Genre) -> bool:
        strict = self.settings.strict
        return any(library.is_triggered(vocabulary, genre, strict) for library in self._libraries)

    def check(self, scene: Scene) -> Iterator[Flag]:
        vocabulary = scene.sentence.vocabulary
        for library in self._libraries:
            is_shipped = library is self._libraries[-1]
            if is_shipped and not scene.sentence.is_english:
                continue
            for entry in library.triggered_by(vocabulary, scene.genre, self.settings.strict):
                if entry.rule not in self.settings.rules:
                    continue
                for match in find_matches(entry, scene):
                    if is_shipped and self._is_vetoed(match, scene):
                        continue
                    verdict = judge_grammar(match, scene)
                    if verdict.holds:
                        yield _flag(match, scene, verdict.described)

    def _is_vetoed(self, match: Match, scene: Scene) -> bool:
        """Whether the encoder sees another sense, or a word that is only talked about."""
        entry, vocabulary = match.entry, scene.sentence.vocabulary
        is_plot = self._may_be_a_plot(match, scene)
        has_senses = is_plot or entry.table.get("sense", False)
        if not has_senses and self._talk_cues.isdisjoint(vocabulary):
            return False
        marks = self._reader.marks_alone(scene.sentence, scene.genre)
        fault = marks.at(match.start, match.end, *_FAULTS)
        mention = min(marks.score("mention"), marks.at(match.start, match.end, "mention"))
        # "Her staff called her bossy" passes the word on, though it reads like a report of it.
        is_of_someone = "describes" in entry.table or (
            entry.rule in _SWAPPED_RULES and not vocabulary.isdisjoint(GENDERED_PRONOUNS)
        )
        if mention >= max(_MENTION, fault) and not is_of_someone:
            return True
        return has_senses and fault < (_IN_A_PLOT if is_plot else _SENSE)[self.settings.sensitivity]

    def _may_be_a_plot(self, match: Match, scene: Scene) -> bool:
        """A word for a character is no fault. Only the encoder can tell her from the actress."""
        near = (scene.sentence, *scene.before[-1:])
        is_on_a_woman = match.entry.table.get("describes") == "woman"
        return is_on_a_woman and any(sentence.vocabulary & self._plot_cues for sentence in near)


def _flag(match: Match, scene: Scene, described: Token | None) -> Flag:
    entry, form, start, end = match
    sentence, table = scene.sentence, entry.table
    is_held = table.get("title") and is_held_title(scene, start, end)
    is_plural = form.kind == "nouns" and form.inflection == "s"
    return Flag(
        entry.rule,
        sentence,
        start,
        end,
        table["why"].replace("{word}", sentence.text[start:end]),
        severity="info" if is_held else table.get("severity"),
        advice=_KEEP_OWN_TITLE if is_held else table.get("advice", ""),
        reference=entry.reference,
        swap=reversal(sentence, start, end, described) if entry.rule in _SWAPPED_RULES else "",
        replacements=tuple(
            reword(sentence, start, end, new, is_plural) for new in _suggestions(match, sentence)
        ),
        fixable=table.get("fix", False),
    )


def _suggestions(match: Match, sentence: Sentence) -> list[str]:
    entry, form, start, end = match
    # "His nagging wife" holds no verb to replace.
    if form.kind == "verbs" and sentence.text[start:end].lower() in entry.table.get(
        "adjectives", ()
    ):
        return []
    if form.kind != "phrases":
        return entry.suggestions(form)
    return [new for new in entry.suggestions(form) if agrees(sentence, start, end, new)]


CHECK = ListedWording
