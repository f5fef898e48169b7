import numpy as np
import pytest

from engine.simulation.learners import make_learner
from engine.simulation.protocols import LEARNERS
from engine.tracing.observation import Format, Help
from tests.engine.scheduling.pupil import deck

WORDS = deck(" ".join(f"w{row}x{column}" for column in range(50)) for row in range(80))


def learner(kind="reference", course=WORDS, **traits):
    return make_learner(kind, course, np.random.default_rng(0), **traits)


def go_through(learner, **how):
    return np.mean([learner.answer(number, **how) for number in range(len(WORDS.lengths))])


def test_the_reference_learner_has_its_stated_rates():
    reference = learner()
    assert go_through(reference) == pytest.approx(0.95, abs=0.02)
    assert reference.known().mean() == pytest.approx(0.45, abs=0.03)
    assert go_through(reference) == pytest.approx(0.45 * 0.1 + 0.55 * 0.95, abs=0.03)


@pytest.mark.parametrize("days", [1, 2, 5])
def test_a_night_takes_less_the_more_days_a_word_was_practised(days):
    reference = learner(learn=1)
    for _ in range(days):
        reference.sleep()
        go_through(reference)
        go_through(reference)
    kept = (1 - 0.2 / days**1.6) ** 7
    assert reference.known(7).mean() == pytest.approx(kept)
    reference.sleep(7)
    assert reference.known().mean() == pytest.approx(kept, abs=0.03)


def test_words_learned_for_good_outlast_any_gap():
    lasting = learner(lasting=0.4)
    go_through(lasting)
    assert lasting.known(100).mean() == pytest.approx(0.45 * 0.4, abs=0.02)
    lasting.sleep(100)
    assert lasting.known().mean() == pytest.approx(0.45 * 0.4, abs=0.02)


def test_the_papers_learner_never_forgets():
    paper = learner("paper")
    go_through(paper)
    known = paper.known()
    paper.sleep(100)
    assert known.mean() == pytest.approx(0.1, abs=0.02)
    assert (paper.known() == known).all()


def test_the_fsrs_learner_fades_and_reviews_slow_it():
    once, twice = learner("fsrs", learn=1), learner("fsrs", learn=1)
    for each in (once, twice):
        go_through(each)
        each.sleep()
    go_through(twice)
    assert once.known(30).mean() < once.known().mean() < 1
    assert twice.known(30).mean() > once.known(30).mean() + 0.1


def test_help_and_easier_formats_bring_fewer_mistakes():
    ways = [{}, {"help": Help.HINT}, {"format": Format.BANK}, {"help": Help.SHOWN}]
    rates = [go_through(learner(), **way) for way in ways]
    assert rates == sorted(rates, reverse=True)
    assert rates[-1] < 0.05


@pytest.mark.parametrize("kind", LEARNERS)
def test_a_level_is_a_share_of_running_words_and_favours_common_ones(spanish, kind):
    started = learner(kind, spanish, level=0.6)
    assert np.average(started.known(), weights=started.skills.word_uses) == pytest.approx(0.6, abs=0.02)
    assert started.known().mean() < 0.45


def test_individuals_differ():
    traits = [make_learner("individual", WORDS, np.random.default_rng(seed)).traits for seed in range(10)]
    assert len({each.learn for each in traits}) > 5
    assert len({each.level for each in traits}) > 2
