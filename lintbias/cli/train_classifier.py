"""Rebuild the sentence classifier in models/classifier, or compare it with the lexicon."""

import argparse
import tempfile
from pathlib import Path

from lintbias.errors import ConfigError, InputError, ModelError
from lintbias.resources import MODELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data",
        type=Path,
        nargs="?",
        metavar="DATA",
        help="folder with the public sets and the pool; "
        "without it, only the text that comes with lintbias and --texts are used",
    )
    parser.add_argument(
        "--texts",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="your own lines of label, tab, sentence; a label is sexist, none or a stereotype",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=MODELS / "classifier",
        metavar="DIR",
        help="the model folder (default: the shipped one)",
    )
    parser.add_argument(
        "--base",
        default="sentence-transformers/all-MiniLM-L6-v2",
        help="a BERT encoder on Hugging Face or in a folder (default: %(default)s)",
    )
    parser.add_argument(
        "--teacher",
        default="sentence-transformers/all-mpnet-base-v2",
        help="a larger encoder that softens GEST's labels (default: %(default)s)",
    )
    parser.add_argument(
        "--epochs",
        type=int,
        default=3,
        metavar="N",
        help="of the main stage (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: %(default)s)")
    parser.add_argument(
        "--threads", type=int, default=1, metavar="N", help="for torch (default: %(default)s)"
    )
    parser.add_argument(
        "--cache", type=Path, metavar="DIR", help="keep checkpoints here, and resume from them"
    )
    parser.add_argument(
        "--tables",
        type=Path,
        metavar="PLOT",
        help="build nothing: print Tables 4 and 5 of Cryan et al. for the model in --output, "
        "and draw the learning curve in this .svg or .png file",
    )


def run(args: argparse.Namespace) -> int:
    if min(args.epochs, args.threads) < 1:
        raise ConfigError("--epochs and --threads must be at least 1")
    if args.tables and not (args.data and args.tables.suffix in (".svg", ".png")):
        raise ConfigError("--tables needs DATA, and the name of an .svg or .png file")
    import torch
    from transformers.utils import logging

    torch.set_num_threads(args.threads)
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        with tempfile.TemporaryDirectory() as scratch:
            work = args.cache or Path(scratch)
            # A folder that cannot be written shows before hours of training.
            for folder in (work, args.tables.parent if args.tables else args.output):
                folder.mkdir(parents=True, exist_ok=True)
            (_print_tables if args.tables else _build)(args, work)
    except OSError as error:
        if error.filename is None:  # How transformers says that it cannot find a model.
            raise ModelError(str(error).partition("\n")[0]) from error
        raise InputError(f"{error.filename}: {error.strerror}") from error
    return 0


def _build(args: argparse.Namespace, work: Path) -> None:
    from lintbias.training.classifier.build import Plan, build

    plan = Plan(args.data, args.texts, args.base, args.teacher, args.epochs, args.seed, work)
    figures = build(plan, args.output)
    width = max(map(len, figures))
    print(f"Wrote {args.output}.\n{'On validation rows':{width}}  torch   int8")
    for name, (unrounded, exported) in figures.items():
        print(f"{name:{width}}  {unrounded:.3f}  {exported:.3f}")


def _print_tables(args: argparse.Namespace, work: Path) -> None:
    from lintbias.training.classifier.experiments import report

    for line in report(args.data, args.output, args.base, args.seed, work, args.tables):
        print(line, flush=True)
