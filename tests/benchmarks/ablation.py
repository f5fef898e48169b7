"""What each input adds to the Q-network. All variants learn from one set of simulated lessons by the teacher."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
import torch

from engine.course.catalog import load_course
from engine.models.bundle import Bundle
from engine.scheduling.features import BASE, MISTAKE, SHARE, TYPING, WORD_FEATURES
from engine.simulation.intervals import estimate
from engine.simulation.run import Run
from engine.simulation.setup import Setup
from export.scheduler.experience import Apprentice, draw_setup, play
from export.scheduler.network import QNetwork
from export.scheduler.training import Settings, explore, improve, new_optimiser

SETTINGS = Settings(steps=40, exercises=1000)
TEST_LEARNERS, SEEDS = 20, 8
VARIANTS = {
    "All inputs": {},
    "No tracer state": {"state": 0},
    "No sentence embedding": {"embeddings": 0},
    "No state, embedding or predictions": {"state": 0, "embeddings": 0, "words": np.arange(WORD_FEATURES) != MISTAKE},
}


def masked(inputs, masks):
    return {name: array * np.float32(masks[name]) if name in masks else array for name, array in inputs.items()}


def lessons(courses, bundle, seeds):
    teach = partial(explore, None, SETTINGS.exploration)
    return [play(draw_setup(courses, bundle, np.random.default_rng(seed)), teach, SETTINGS.exercises) for seed in seeds]


def fit(training, masks, settings=SETTINGS):
    """The trained policy, as a function from an offer's inputs to a place on its shortlist."""
    episodes = [[replace(turn, inputs=masked(turn.inputs, masks)) for turn in turns] for turns in training]
    replay = [transition for turns in episodes for transition in pairwise(turns)]
    torch.manual_seed(0)
    example = replay[0][0].inputs
    network = QNetwork(example["state"].shape[1], example["embeddings"].shape[1], settings.width)
    optimiser, rng = new_optimiser(network, settings), np.random.default_rng(0)
    for step in range(settings.steps):
        improve(network, optimiser, replay, settings, step, rng)
    return lambda inputs, rng: explore(network, 0, masked(inputs, masks), rng)


def rewards(turn):
    """What each sentence on the shortlist would truly have earned."""
    inputs, sentences = turn.inputs, turn.inputs["sentences"]
    words = np.bincount(inputs["owners"], turn.word_rewards * inputs["words"][:, SHARE]) / inputs["lengths"]
    return (words + turn.grammar_rewards + sentences[:, BASE]) * sentences[:, TYPING]


def insight(act, tests):
    """For each unseen learner, how far the choices go from the shortlist's average sentence, 0, to its best, 1."""
    rng, shares = np.random.default_rng(0), []
    for turns in tests:
        offers = [(rewards(turn), act(turn.inputs, rng)) for turn in turns[::2]]
        shares.append(
            np.mean([(r[place] - r.mean()) / (r.max() - r.mean()) for r, place in offers if np.ptp(r) > 1e-6])
        )
    return np.array(shares)


def words_to_goal(act, setup):
    run = Run(setup, lambda setup, learner: Apprentice(setup, learner, act))
    while not run.finished and run.curve[-1].knowledge < setup.protocol.goal:
        run.step()
    return run.at_goal().words


def spread(values, style):
    mean, (low, high) = estimate(values)
    return f"{mean:{style}} ± {(high - low) / 2:{style}}"


def main():
    bundle, courses = Bundle(), [load_course("es"), load_course("en")]
    training = lessons(courses, bundle, range(SETTINGS.steps))
    tests = lessons(courses, bundle, range(1000, 1000 + TEST_LEARNERS))
    setups = [Setup(courses[0], bundle, seed=seed) for seed in range(SEEDS)]
    policies = {"The teacher alone": lambda inputs, rng: 0} | {
        name: fit(training, masks) for name, masks in VARIANTS.items()
    }
    full = insight(policies["All inputs"], tests)
    print("| Variant | Insight | Against all inputs | `daily`: words to goal |")
    print("|---|---|---|---|")
    for name, act in policies.items():
        gains = insight(act, tests)
        words = [words_to_goal(act, setup) for setup in setups]
        cells = name, spread(gains, ".3f"), spread(gains - full, ".3f"), spread(words, ",.0f")
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
