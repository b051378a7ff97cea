"""From labelled text to a model folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lintbias.scoring.classifier import Classifier
from lintbias.training.classifier import recipe, sources
from lintbias.training.classifier.evaluation import figures, torch_judge
from lintbias.training.classifier.export import export
from lintbias.training.classifier.fitting import Trainer, progress
from lintbias.training.classifier.screen import fit_screens
from lintbias.training.classifier.teacher import grade_splices, teach, teach_splices


@dataclass(frozen=True, slots=True)
class Plan:
    data: Path | None
    texts: Sequence[Path]
    base: str
    teacher: str
    epochs: int
    seed: int
    work: Path


def build(plan: Plan, out: Path) -> dict[str, tuple[float, float]]:
    """Returns each validation figure for the torch model and for the exported one."""
    sources.labelled(plan.texts)  # A fault in the user's files shows before hours of training.
    public = recipe.read_public(plan.data) if plan.data else None
    trainer = Trainer(plan.base, plan.seed, plan.work)
    splices = recipe.Splices([], [])
    if public:
        progress(f"asking the teacher, {plan.teacher}")
        teach(plan.teacher, public.gest, plan.work)
        splices = recipe.Splices(
            grade_splices(plan.base, public.fifty_shades, plan.seed, plan.work),
            teach_splices(plan.teacher, public.gest, plan.seed, plan.work),
        )
        trainer.fit(recipe.public_stage(public, splices))
    own = recipe.read_own(plan.data, plan.texts)
    trainer.fit(recipe.full_stage(public, own, splices, plan.epochs))
    stage = recipe.final_stage(public, own, splices, recipe.read_corrections(plan.data))
    trainer.fit(stage)

    rows = [row for source in stage.sources for row in source.rows]
    screen = fit_screens(rows, trainer.network, trainer.tokenizer, plan.seed)
    about = {"base": Path(plan.base).name, "seed": plan.seed, "epochs": plan.epochs}
    export(trainer.network, trainer.tokenizer, screen, about, out)

    progress("measuring on the validation rows")
    validation = (public.validation if public else {}) | own.validation
    exported = figures(Classifier(out).judge, validation)
    unrounded = figures(torch_judge(trainer), validation)
    return {name: (unrounded[name], exported[name]) for name in exported}
