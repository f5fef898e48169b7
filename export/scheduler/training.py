"""Q-learning against simulated learners, with the tracer frozen."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import huber_loss
from torch.optim import Optimizer
from tqdm import trange

from engine.course.course import Course
from engine.models.bundle import Bundle
from engine.models.embedder import embedder_of
from engine.scheduling.features import WORTH
from engine.tracing.beliefs import Beliefs
from export.checkpoint import Checkpoint
from export.scheduler.experience import Inputs, Turn, draw_setup, play
from export.scheduler.network import QNetwork

Transition = tuple[Turn, Turn]


@dataclass(frozen=True)
class Settings:
    steps: int = 100  # Each is one simulated learner, and then some updates.
    exercises: int = 1500  # For each learner.
    taught: int = 8  # So many learners are first taught by the teacher policy, which takes the top of the shortlist.
    exploration: float = 0.1
    discount: float = 0.5
    updates: int = 150
    batch: int = 32
    rate: float = 0.004
    decay: float = 0.05
    embedding_decay: float = 10.0  # Without it, the network learns the training sentences by heart.
    width: int = 32
    seed: int = 0


def train(courses: Sequence[Course], bundle: Bundle, settings: Settings, out: Path) -> None:
    run = new_run("q-network", asdict(settings), courses, bundle).resume(out)
    torch.manual_seed(settings.seed)
    network = QNetwork(run.settings["state_size"], run.settings["embedding_size"], settings.width)
    optimiser = new_optimiser(network, settings)
    if run.step:
        network.load_state_dict(run.state["network"])
        optimiser.load_state_dict(run.state["optimiser"])
    replay: list[Transition] = []  # Too large to save, so a resumed run fills it again.

    for step in trange(run.step, settings.steps, desc="Q-learning", disable=None):
        rng = np.random.default_rng([settings.seed, step])
        act = partial(explore, network if step >= settings.taught else None, settings.exploration)
        replay += pairwise(play(draw_setup(courses, bundle, rng), act, settings.exercises))
        improve(network, optimiser, replay, settings, step, rng)
        run.step = step + 1
        run.state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
        run.save(out)


def new_optimiser(network: QNetwork, settings: Settings) -> Optimizer:
    embedding = network.of_embedding.weight
    others = [weights for weights in network.parameters() if weights is not embedding]
    groups: list[dict[str, Any]] = [
        {"params": others},
        {"params": [embedding], "weight_decay": settings.embedding_decay},
    ]
    return torch.optim.AdamW(groups, weight_decay=settings.decay)


@torch.no_grad()
def explore(network: QNetwork | None, exploration: float, inputs: Inputs, rng: Generator) -> int:
    """A place on the shortlist. With no network the teacher chooses, and its favourite is first."""
    if rng.random() < exploration:
        return int(rng.integers(len(inputs["lengths"])))
    return int(network(*map(torch.from_numpy, inputs.values()))[0].argmax()) if network else 0


def improve(
    network: QNetwork, optimiser: Optimizer, replay: Sequence[Transition], settings: Settings, step: int, rng: Generator
) -> None:
    """One step's updates, against a target network that stands still."""
    target = deepcopy(network)
    for group in optimiser.param_groups:
        group["lr"] = settings.rate * min(1, 2 * (1 - step / settings.steps))
    for _ in range(settings.updates):
        batch = [replay[number] for number in rng.integers(len(replay), size=settings.batch)]
        optimiser.zero_grad()
        q_learning_loss(network, target, batch, settings.discount).backward()
        optimiser.step()


def q_learning_loss(network: QNetwork, target: QNetwork, batch: Sequence[Transition], discount: float) -> Tensor:
    """Q(s, a) = r + discount * max Q(s', a'), fitted part by part.

    The reward is known for every sentence on offer, and the next state only for the one that was taken.
    """
    turns, nexts = zip(*batch, strict=True)
    sizes = torch.tensor([turn.size for turn in turns])
    taken = sizes.cumsum(dim=0) - sizes + torch.tensor([turn.taken for turn in turns])
    with torch.no_grad():
        values, _ = target(*stack(nexts))
        best_next = torch.segment_reduce(values, "max", lengths=torch.tensor([turn.size for turn in nexts]))
    of_words, of_grammar, later = network.parts(*stack(turns))
    # A word is either known or not, so only a squared error finds its mean reward. That reward grows with its worth.
    errors = of_words - torch.from_numpy(np.concatenate([turn.word_rewards for turn in turns]))
    worths = torch.from_numpy(np.concatenate([turn.inputs["words"][:, WORTH] for turn in turns]))
    return (
        (errors / (1 + worths / 20)).square().mean()
        + huber_loss(of_grammar, torch.from_numpy(np.concatenate([turn.grammar_rewards for turn in turns])))
        + huber_loss(later[taken], discount * best_next)
    )


def stack(turns: Sequence[Turn]) -> list[Tensor]:
    """The offers of several turns as one, with a row of state for each sentence."""
    inputs = {name: np.concatenate([turn.inputs[name] for turn in turns]) for name in turns[0].inputs}
    inputs["state"] = inputs["state"].repeat([turn.size for turn in turns], axis=0)
    inputs["owners"] = np.arange(len(inputs["lengths"])).repeat(inputs["lengths"])
    return list(map(torch.from_numpy, inputs.values()))


def new_run(system: str, settings: dict[str, Any], courses: Sequence[Course], bundle: Bundle) -> Checkpoint:
    sizes = {"state_size": len(Beliefs(courses[0], bundle).state), "embedding_size": embedder_of(bundle).size}
    return Checkpoint(
        "scheduler",
        {"system": system, **settings, **sizes},
        f"Simulated learners of {', '.join(course.outline.title for course in courses)}",
        settings["seed"],
        trained_with={model: bundle.card(model).fingerprint for model in ("embedder", "tracer")},
    )
