import sqlite3
import time
from functools import partial

import pytest

from engine.errors import HabloError
from engine.history.profile import Profile
from tests.tui.app.italian import MARKUP, question, stage
from tests.tui.app.learner import Opened, journey, stored_answers


@journey
async def test_deck_and_learner_text_is_neither_markup_nor_terminal_codes():
    stage(question(MARKUP))
    async with Opened() as learner:

        async def sees_as_text(*texts):
            await learner.sees(*texts)
            assert learner.screen.replace("\n", "").isprintable()

        await sees_as_text("[/] [bold]cat[/bold]")
        await learner.press("ctrl+l")
        await sees_as_text("[red]cat")
        await learner.press("escape")
        await learner.answer("[/b] [i]cane")
        await sees_as_text("[/b] [i]cane", "[gatto] [/] nero", "[red]cat")
        for key in ("ctrl+l", "ctrl+y", "f7"):
            await learner.press(key)
            await sees_as_text("esc close", "cat")
            await learner.press("escape")
        await learner.press("f2", "shift+tab")
        await sees_as_text("[red]cat", "✗ [/b] [i]cane")
        await learner.press("escape", "ctrl+r", "f9")
        await sees_as_text("accepted", "[/] [bold]cat[/bold]", "[/b] [i]cane")
        await learner.press("escape", "f4", "p", "n")
        await learner.type("[/x]")
        await learner.press("enter")
        await sees_as_text("'[/x]' cannot be")


def read_only(db, on):
    db.execute(f"PRAGMA query_only = {on}")


def failing_to_flush(db, on):
    def fail():
        time.sleep(0.1)  # Long enough for several frames.
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = sqlite3.SQLITE_IOERR
        raise error

    db.commit = fail if on else partial(type(db).commit, db)


@pytest.mark.parametrize("fault", [read_only, failing_to_flush])
@journey
async def test_an_answer_that_was_not_saved_keeps_its_text_and_gets_no_marks(fault):
    stage()
    async with Opened() as learner:

        async def lock(on):
            await learner.app.sitting.read(lambda tutor: fault(tutor.history._file._db, on))

        painted = []
        learner.app.post_display_hook = lambda: painted.append(learner.screen)
        await lock(True)
        await learner.type("bevo un caffè")
        await learner.press("enter")
        await learner.sees("Could not save", "bevo un caffè", "0/20")
        assert painted
        assert not any("Correct" in screen for screen in painted)
        await lock(False)
        await learner.press("enter")
        await learner.sees("✓ Correct", "1/20")
        assert "Could not" not in learner.screen
    assert len(stored_answers("it")) == 1


@pytest.mark.parametrize(("key", "kept"), [("1", 1), ("2", 0)])
@journey
async def test_a_damaged_history_offers_its_backup(key, kept):
    stage()
    async with Opened() as learner:
        await learner.answer()
    Profile().history_path.write_bytes(b"not a database" * 100)
    async with Opened() as learner:
        await learner.sees("Restore the last good backup")
        await learner.press(key)
        await learner.sees("1/20" if kept else "Start from zero")
    assert len(stored_answers("it")) == kept
    assert len(list(Profile().folder.glob("damaged-*/history.db"))) == 1


@journey
async def test_a_tutor_that_cannot_open_ends_the_app_with_its_error():
    async with Opened(course="klingon") as learner:
        while learner.app.return_value is None:
            await learner.app.background.run(lambda: None)
    assert isinstance(learner.app.return_value, HabloError)
    assert "no course 'klingon'" in str(learner.app.return_value)
