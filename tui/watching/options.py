"""Choosing the race on screen, and saving it."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from textual.app import App

from engine.errors import HabloError
from engine.simulation.protocols import LEARNERS
from engine.simulation.race import Race
from engine.simulation.records import save_run
from engine.simulation.registry import POLICIES
from engine.simulation.setup import Setup
from tui.shell.background import Background
from tui.shell.dialogs import Form
from tui.shell.dials import Dial, Dials
from tui.shell.field import Field
from tui.shell.text import MUTED, text

_TRAITS = {
    "learn": "The chance that one exposure teaches a skill.",
    "slip": "The chance of missing a known word.",
    "guess": "The chance of getting an unknown word.",
    "forget": "The chance that a night takes a word practised on one day.",
    "lasting": "The chance that a word, once learned, is kept for good.",
    "level": "The share of the course known at the start.",
}
_CHANCES = (0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
_SEEDS = 20


async def choose_race(app: App[Any], setup: Setup, policy: str) -> tuple[Setup, str] | None:
    """None if nothing was changed."""
    before: dict[str, Any] = {"policy": policy, "learner": setup.protocol.learner, "seed": setup.seed}
    before |= {trait: setup.traits.get(trait) for trait in _TRAITS}
    chosen = dict(before)

    async def turn(field: str, value: Any) -> None:
        chosen[field] = value

    dials = [
        Dial("policy", "Policy", {each: each for each in POLICIES}, "It chooses the sentences that you see."),
        Dial("learner", "Learner", {each: each for each in LEARNERS}, "Every policy teaches a copy of this learner."),
        *(_trait_dial(trait, setup) for trait in _TRAITS),
        Dial(
            "seed", "Seed", {n: str(n) for n in sorted({*range(_SEEDS), setup.seed})}, "A seed repeats a run exactly."
        ),
    ]
    await app.push_screen_wait(Dials("The race", dials, before, turn, escape="done"))
    if chosen == before:
        return None
    protocol = replace(setup.protocol, learner=chosen["learner"])
    traits = {trait: chosen[trait] for trait in _TRAITS if chosen[trait] is not None}
    return replace(setup, protocol=protocol, seed=chosen["seed"], traits=traits), chosen["policy"]


async def save_race(app: App[Any], background: Background, race: Race) -> str | None:
    """Returns the name of the file."""

    async def save(name: str) -> None:
        path = Path(os.path.expanduser(name.strip()))  # noqa: PTH111  Path's own raises for an unknown user.
        if path.is_file():
            raise HabloError(f"{path} is there already; choose another name.")
        await background.run(lambda: save_run(path, race.run, race.policy, race.steps))

    field = Field("File", f"{race.policy}-{race.setup.protocol.learner}-{race.setup.seed}.csv")
    intro = text("A row for each exercise so far, as .csv or .json.", MUTED)
    return field.value.strip() if await app.push_screen_wait(Form("Save the run", intro, [field], save)) else None


def _trait_dial(trait: str, setup: Setup) -> Dial:
    chances = sorted({*_CHANCES, setup.traits.get(trait, 0)})
    return Dial(
        trait, trait.capitalize(), {None: "learner's own"} | {each: f"{each:g}" for each in chances}, _TRAITS[trait]
    )
