import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from click.testing import CliRunner

from engine.models.bundle import SHIPPED, Bundle
from engine.scheduling.features import BASE, TYPING
from engine.simulation.learners import PAPER, REFERENCE
from export.checkpoint import Checkpoint
from export.cli import hablo_export
from export.scheduler.experience import draw_setup, play
from export.scheduler.network import QNetwork
from export.scheduler.rewards import practice_values
from export.scheduler.training import q_learning_loss, stack
from tests.engine.tutor.sitting import Sitting

TINY = {"q-network": ["--steps", "1", "--exercises", "40"], "linear-q": ["--steps", "20"]}


@pytest.mark.parametrize("system", TINY)
def test_a_few_steps_make_a_scheduler_that_tutors(tmp_path, spanish, system):
    folder, checkpoint = shutil.copytree(SHIPPED, tmp_path / "bundle"), tmp_path / "scheduler.pt"
    training = ["train", "scheduler", "--system", system, *TINY[system], "--out", str(checkpoint)]
    for command in (training, training, ["onnx", str(checkpoint), "--out", str(folder)]):
        assert CliRunner().invoke(hablo_export, command, catch_exceptions=False).exit_code == 0
    bundle = Bundle(folder)
    assert Checkpoint.load(checkpoint).step == int(TINY[system][1])
    assert bundle.card("scheduler").files != Bundle().card("scheduler").files
    assert bundle.card("scheduler").trained_with["tracer"] == bundle.card("tracer").fingerprint
    assert len({question.prompt for question in Sitting(spanish, bundle).practise(5)}) == 5


def test_q_learning_reaches_the_value_of_a_reward_for_ever(spanish, bundle):
    (turn,) = play(draw_setup([spanish], bundle, np.random.default_rng(0)), lambda inputs, rng: 0, 1)
    turn.word_rewards[:], turn.grammar_rewards[:] = 1, 0
    turn.inputs["sentences"][:, [BASE, TYPING]] = 0, 1
    torch.manual_seed(0)
    network = QNetwork(turn.inputs["state"].shape[1], turn.inputs["embeddings"].shape[1], 16)
    optimiser = torch.optim.Adam(network.parameters(), 0.01)
    for _ in range(400):
        optimiser.zero_grad()
        q_learning_loss(network, network, [(turn, turn)], discount=0.5).backward()
        optimiser.step()
    assert network(*stack([turn]))[0][0].item() == pytest.approx(2, abs=0.2)


def test_reviews_pay_most_on_a_new_day_for_a_frail_word_of_a_learner_who_forgets():
    (same_day, new_day), unknown, known, common, rare = practice_values(REFERENCE), 0, 1, 50, 0
    assert new_day[known, 1, common] > new_day[known, 5, common] > same_day[known, 1, common] == 0
    assert new_day[unknown, 1, common] > 0 > new_day[unknown, 1, rare]
    assert np.allclose(practice_values(PAPER)[:, known], 0)


def test_showing_a_rare_word_once_pays_only_if_it_may_last():
    new_day, unknown, never, rare = 1, 0, 0, 25
    forgetful, retentive = (practice_values(replace(REFERENCE, lasting=share)) for share in (0, 0.5))
    assert forgetful[new_day, unknown, never, rare] < 0 < retentive[new_day, unknown, never, rare]
