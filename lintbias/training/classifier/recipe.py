"""Which text the classifier reads, in which order and how often."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lintbias.training.classifier import marked, sources
from lintbias.training.classifier.examples import Example, split
from lintbias.training.classifier.fitting import Stage
from lintbias.training.classifier.sampling import Source

Rows = list[Example]


@dataclass(frozen=True, slots=True)
class PublicData:
    gest: Rows
    edos: Rows
    fifty_shades: Rows
    sbic: Rows
    identity_groups: Rows
    redditbias: Rows
    sitent: Rows
    pronouns: Rows
    about_groups: Rows
    about_people: Rows
    validation: dict[str, Rows]


class Splices(NamedTuple):
    """New rows made from the two small sets, labelled by a teacher."""

    graded: Rows
    taught: Rows


@dataclass(frozen=True, slots=True)
class OwnData:
    """What was written or labelled for lintbias, and by the user."""

    statements: Rows
    stereotypes: Rows
    pairs: Rows
    pool: Rows
    users: Rows
    validation: dict[str, Rows]


def read_own(data: Path | None, user_files: Sequence[Path]) -> OwnData:
    users, held_users = split(sources.labelled(user_files), 0.1)
    files = sorted(sources.WRITTEN.glob("*.tsv"))
    about_groups = [path for path in files if path.name.startswith("statements-")]
    statements, held_statements = split(sources.labelled(about_groups), 0.07)
    others = sources.labelled(path for path in files if path not in about_groups)
    stereotypes, held_stereotypes = split(others, 0.05)
    validation = {
        "written statements (model-labelled)": held_statements,
        "written stereotypes (model-labelled)": held_stereotypes,
        "your texts": held_users,
    }
    pool = _read_pool(data, "round-*")
    return OwnData(statements, stereotypes, read_pairs()[0], pool, users, validation)


def read_corrections(data: Path | None) -> Rows:
    """Only the last stage reads these, so that adding some repeats no other stage."""
    written = marked.pairs(sorted(sources.WRITTEN.glob("corrections/*.tsv")))
    return written + _read_pool(data, "corrections*")


def _read_pool(data: Path | None, rounds: str) -> Rows:
    return marked.pool_rows(data, rounds) if data and (data / "pool").exists() else []


def read_pairs() -> tuple[Rows, Rows]:
    return split(marked.pairs(sorted(sources.WRITTEN.glob("pairs/*.tsv"))), 0.04)


def read_gest(data: Path) -> tuple[Rows, Rows]:
    return split(sources.gest(data), 0.1)


def read_claims(data: Path) -> dict[str, tuple[Rows, Rows]]:
    """Training and validation rows. A data folder may lack these sets."""
    readers = {"identity-groups": sources.identity_groups, "redditbias": sources.redditbias}
    return {
        name: split(read(data) if (data / name).exists() else [], 0.12)
        for name, read in readers.items()
    }


def read_public(data: Path) -> PublicData:
    gest, held_gest = read_gest(data)
    edos, held_edos = split(sources.edos(data), 0.08)
    shades, held_shades = split(sources.fifty_shades(data), 0.13)
    claims = read_claims(data)
    return PublicData(
        gest,
        edos,
        shades,
        sources.sbic(data),
        claims["identity-groups"][0],
        claims["redditbias"][0],
        sources.sitent(data) if (data / "sitent").exists() else [],
        sources.generic_pronouns(data) if (data / "generic-pronouns").exists() else [],
        *sources.wikipedia(data),
        validation={"gest": held_gest, "edos": held_edos, "fifty-shades": held_shades},
    )


def public_stage(public: PublicData, splices: Splices) -> Stage:
    """Learn what bias is from people's labels, which are mostly on social media."""
    mix = [
        Source(public.edos, easy=0.2),
        Source(public.gest, passes=2, retold=True, twinned=0.1, dropped=0.06),
        Source(splices.taught, retold=True),
        Source(public.fifty_shades, passes=1.5, dropped=0.03),
        Source(public.identity_groups, regrouped=0.3),
        Source(public.redditbias, passes=0.7, regrouped=0.3),
        Source(public.pronouns, passes=0.7),
        _sample(public.sitent, 1500),
        _sample(public.sbic, 200),
        _sample(public.about_groups, 400),
        _sample(public.about_people, 300),
    ]
    return Stage("public", mix, epochs=1, rate=1.8e-4, final_rate=0.8, frozen=1 / 6)


def full_stage(public: PublicData | None, own: OwnData, splices: Splices, epochs: int) -> Stage:
    """Learn the labels from real text and contrast pairs, and keep what the first stage taught."""
    mix = _mix(public, own, splices)
    return Stage("full", mix, epochs, rate=1.9e-4, final_rate=0.35, frozen=1 / 6)


def final_stage(
    public: PublicData | None, own: OwnData, splices: Splices, corrections: Rows
) -> Stage:
    """Learn the corrections, with enough of the rest that nothing is forgotten."""
    rest = [source._replace(easy=0.7 * source.easy) for source in _mix(public, own, splices)]
    mix = [Source(corrections, passes=1.6, regrouped=0.2), *rest]
    return Stage("final", mix, epochs=1, rate=8e-5, final_rate=0.0, frozen=1 / 6)


def _mix(public: PublicData | None, own: OwnData, splices: Splices) -> list[Source]:
    # It takes longest to learn to tell claims from their denials.
    claims = [row for row in own.pairs if "|sexist]" in row.family or "|group]" in row.family]
    families = {row.family for row in claims}
    mix = [
        Source(claims, easy=0.4, regrouped=0.25),
        Source([row for row in own.pairs if row.family not in families], easy=0.35),
        Source([row for row in own.pool if row.marks], easy=0.45),
        Source([row for row in own.pool if not row.marks], passes=0.9, easy=0.12),
        Source(own.statements, passes=0.7, easy=0.3, twinned=0.05),
        Source(own.stereotypes, passes=0.6, retold=True, swapped=0.5, twinned=0.06, dropped=0.05),
        Source(own.users, passes=2, twinned=0.1),
        Source(splices.graded, passes=0.3, sexism_weight=4),
        Source(splices.taught, passes=0.5, retold=True),
    ]
    if public:
        mix += [
            Source(public.edos, passes=0.4, easy=0.12),
            Source(public.gest, passes=1.4, retold=True, twinned=0.08, dropped=0.1),
            # Graded labels give small errors, which all-or-nothing ones would drown.
            Source(public.fifty_shades, passes=1.3, dropped=0.04, sexism_weight=3.5),
            Source(public.identity_groups, easy=0.5, regrouped=0.35),
            Source(public.redditbias, passes=0.25, easy=0.5, regrouped=0.4),
            Source(public.pronouns, passes=0.25, easy=0.5),
            _sample(public.sbic, 100),
            _sample(public.about_groups, 700),
            _sample(public.about_people, 700),
        ]
    return mix


def _sample(rows: Sequence[Example], count: int) -> Source:
    return Source(rows, passes=min(1.0, count / max(len(rows), 1)))
