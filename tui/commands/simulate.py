"""`hablo simulate`."""

import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from engine.errors import HabloError
from engine.scheduling.choice import Difficulty
from engine.simulation.protocols import COMPARISONS, LEARNERS

if TYPE_CHECKING:
    from engine.simulation.setup import Setup

T = TypeVar("T")
_CHANCE = click.FloatRange(0, 1)
_RUNS = 5


@click.command()
@click.option("--course", "course_id", metavar="ID", default="es", show_default=True, help="The course to teach.")
@click.option(
    "--policy",
    "policies",
    metavar="NAME",
    multiple=True,
    help="q-network (the default), greedy, oracle, i+1, fsrs, in-order, random, linear-q or linear-q-true. "
    "With --compare, repeat it to compare only some.",
)
@click.option(
    "--learner", type=click.Choice(LEARNERS), help="By default, the reference learner or the comparison's own."
)
@click.option(
    "--steps", type=click.IntRange(1, 100_000), help="How many exercises to run. By default, 120 days' worth."
)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True, help="The same seed gives the same run.")
@click.option(
    "--compare", type=click.Choice(list(COMPARISONS)), help="Run all policies side by side, in this protocol."
)
@click.option("--runs", type=click.IntRange(1, 1000), help=f"How many seeds to compare on. By default, {_RUNS}.")
@click.option(
    "--difficulty", type=click.Choice([*map(str, Difficulty)]), default="normal", help="For bounded policies."
)
@click.option("--learn", type=_CHANCE, help="The learner's chance to learn a skill at each exposure.")
@click.option("--slip", type=_CHANCE, help="Their chance to miss a word that they know.")
@click.option("--guess", type=_CHANCE, help="Their chance to get a word that they do not know.")
@click.option("--forget", type=_CHANCE, help="Their chance to forget overnight a word practised on one day.")
@click.option("--lasting", type=_CHANCE, help="Their chance, on learning a word, to keep it for good.")
@click.option("--level", type=_CHANCE, help="The share of the course's running words that they know at the start.")
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Save the run in a .csv or .json file.")
@click.option("--models", metavar="DIR", type=click.Path(path_type=Path), help="The folder of another model bundle.")
@click.option("--json", "as_json", is_flag=True, help="Show no screen, and write one JSON object.")
def simulate(
    course_id: str,
    policies: tuple[str, ...],
    learner: str | None,
    steps: int | None,
    seed: int,
    compare: str | None,
    runs: int | None,
    difficulty: str,
    save: Path | None,
    models: Path | None,
    as_json: bool,
    **traits: float | None,
) -> None:
    """Watch a simulated learner, or compare the policies. Your own history is not touched."""
    from engine.course.catalog import load_course
    from engine.models.bundle import SHIPPED, Bundle
    from engine.simulation.comparison import SHIPPED_POLICY, policies_of
    from engine.simulation.setup import Setup

    given = {name: value for name, value in traits.items() if value is not None}
    known = policies_of(compare or "daily")
    if unknown := [name for name in policies if name not in known]:
        raise HabloError(f"There is no policy {unknown[0]!r} here; choose one of {', '.join(known)}.")
    if compare and (steps or save):
        raise HabloError("A comparison has a fixed length and is not saved; leave out --steps and --save.")
    if not compare and (runs or len(policies) > 1):
        raise HabloError("--runs and a second --policy need a comparison; add --compare daily.")
    if any(map(math.isnan, given.values())):
        raise HabloError("A learner's rate cannot be 'nan'; give a number from 0 to 1.")

    protocol = COMPARISONS[compare or "daily"]
    protocol = replace(protocol, learner=learner or protocol.learner)
    setup = Setup(load_course(course_id), Bundle(models or SHIPPED), protocol, seed, given, Difficulty(difficulty))
    if compare:
        _compare(compare, setup, list(dict.fromkeys(policies)) or known, runs or _RUNS, as_json)
    elif not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        from tui.watching.app import watch

        watch(setup, policies[0] if policies else SHIPPED_POLICY, steps, save)
    else:
        _run(setup, policies[0] if policies else SHIPPED_POLICY, steps, save, as_json)


def _run(setup: "Setup", policy: str, steps: int | None, save: Path | None, as_json: bool) -> None:
    from engine.simulation.records import check_save_path, save_run, summary_of
    from engine.simulation.registry import POLICIES
    from engine.simulation.run import Run
    from tui.lines.simulation import describe_run

    if save:
        check_save_path(save)
    run = Run(setup, POLICIES[policy])
    expected = steps or setup.protocol.rounds * setup.protocol.exercises_a_round
    taken = list(_with_progress(run.steps(steps), expected, "Simulating"))
    if save:
        save_run(save, run, policy, taken)
    summary = summary_of(run, policy)
    click.echo(json.dumps(summary) if as_json else describe_run(summary))


def _compare(comparison: str, setup: "Setup", policies: list[str], runs: int, as_json: bool) -> None:
    from engine.simulation.comparison import play_all, summarise
    from tui.lines.simulation import describe_comparison

    results = defaultdict(list)
    for name, figures in _with_progress(play_all(comparison, setup, policies, runs), runs * len(policies), "Comparing"):
        results[name].append(figures)
    report = {
        "comparison": comparison,
        "course": setup.course.outline.id,
        "learner": setup.protocol.learner,
        "seed": setup.seed,
        "runs": runs,
        "goal": None if comparison == "paper" else setup.protocol.goal,
        "policies": summarise(results),
    }
    click.echo(json.dumps(report) if as_json else describe_comparison(report))


def _with_progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    with click.progressbar(items, length, label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield from bar
