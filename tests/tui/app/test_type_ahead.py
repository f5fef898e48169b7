import threading
from contextlib import contextmanager

from engine.history.answer import Purpose
from engine.history.profile import Profile
from tests.tui.app.italian import stage
from tests.tui.app.learner import Opened, journey, stored_answers


@contextmanager
def busy(learner):
    """Holds up the background thread, as loading the models does."""
    done = threading.Event()
    learner.app.background.start(lambda: done.wait(60))
    try:
        yield
    finally:
        done.set()


async def hurry(learner, *keys):
    with busy(learner):
        for key in keys:
            learner.send(key)
            await learner.pilot.pause(0.2)


@journey
async def test_the_level_can_be_chosen_before_its_dialog_appears():
    async with Opened() as learner:
        await learner.sees("What would you like to learn?")
        await hurry(learner, "1", "2")
        await learner.sees("Placement", "enter check")
        assert (learner.question.purpose, learner.typed) == (Purpose.PLACEMENT, "")


@journey
async def test_keys_reach_the_dialog_that_a_function_key_is_opening():
    stage()
    async with Opened() as learner:
        await learner.sees("enter check")
        await hurry(learner, "f4", "down", "p")
        await learner.sees("New profile")
        await learner.press("escape")
        await hurry(learner, "f7", *"tea")
        await learner.sees("Add a sentence", "tea")
        await learner.press("escape")
        assert learner.typed == ""


@journey
async def test_keys_that_meet_no_dialog_do_not_answer_an_unseen_question():
    stage()
    async with Opened() as learner:
        await learner.answer()
        await learner.press("f4")
        await learner.sees("Italian", "Switch profile")
        await hurry(learner, "3", "2", "enter")
        await learner.sees("enter check")
        assert (Profile().load_settings().course, learner.typed) == ("it", "")
    assert len(stored_answers("it")) == 1


@journey
async def test_quitting_does_not_wait_for_a_dialog():
    async with Opened() as learner:
        await learner.sees("What would you like to learn?")
        with busy(learner):
            for key in ("1", "2", "ctrl+c"):
                learner.send(key)
                await learner.pilot.pause(0.2)
            assert learner.app.return_code == 0
