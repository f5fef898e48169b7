import numpy as np
import pytest

from engine.clock import DAY
from engine.scheduling.choice import Difficulty
from engine.scheduling.outlook import Outlook
from engine.scheduling.pace import BANDS, Pace
from engine.simulation.registry import POLICIES
from engine.simulation.run import Run
from engine.simulation.setup import Setup
from tests.engine.scheduling.pupil import Pupil, deck

WORDS = deck(f"a{number} b{number}" for number in range(200))


def breadth(pupil):
    return Pace.of(Outlook.of(pupil.beliefs.memory, pupil.now), BANDS[Difficulty.NORMAL]).breadth


def back_after(days, bundle, misses):
    pupil = Pupil(WORDS, bundle)
    for number in list(range(20)) * 12:
        pupil.answer(number)
    pupil.now = pupil.now.after(days * DAY)
    for number in range(20):
        pupil.answer(number, misses)
    return pupil


def test_words_kept_over_a_long_gap_broaden_the_teaching_and_words_lost_narrow_it(bundle):
    kept, lost = back_after(30, bundle, lambda word: False), back_after(30, bundle, lambda word: True)
    for number in list(range(20)) * 3:
        lost.answer(number)
    assert (breadth(lost), breadth(kept)) == (0, 1)


def test_a_short_gap_says_nothing_of_what_lasts(bundle):
    assert 0.3 < breadth(back_after(1, bundle, lambda word: False)) < 0.7


def test_the_first_day_is_gentle(spanish, bundle):
    steps = list(Run(Setup(spanish, bundle, seed=500), POLICIES["q-network"]).steps(30))
    assert sum(step.choice.candidates[0].new_words for step in steps) < 35


def test_a_learner_who_is_missing_too_much_is_not_taught_broadly(bundle):
    pupil = back_after(30, bundle, lambda word: False)
    for number in range(20):
        pupil.answer(number, misses=lambda word: True)
    assert breadth(pupil) == 0


def test_breadth_ends_when_few_words_are_left_to_meet(bundle):
    pupil = back_after(30, bundle, lambda word: False)
    for number in range(20, 190):
        pupil.answer(number)
    assert breadth(pupil) == 0


def test_what_lasts_is_kept_in_a_snapshot(bundle):
    pupil, restored = back_after(30, bundle, lambda word: False), Pupil(WORDS, bundle)
    restored.beliefs.restore(pupil.beliefs.snapshot())
    assert restored.beliefs.memory.durability.share == pupil.beliefs.memory.durability.share > 0.9


def test_a_learner_who_keeps_words_meets_far_more_of_them_within_the_band(spanish, bundle):
    runs = [
        Run(Setup(spanish, bundle, seed=500, traits={"lasting": share}), POLICIES["q-network"]) for share in (0, 0.5)
    ]
    for run in runs:
        list(run.steps(1500))
    forgetful, retentive = (np.count_nonzero(run.policy.memory.records["seen"]) for run in runs)
    assert retentive > 1.3 * forgetful
    assert runs[1].measure().error_rate == pytest.approx(0.22, abs=0.03)
