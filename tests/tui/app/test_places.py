from dataclasses import replace
from pathlib import Path

from engine.course.catalog import save_course
from engine.history.answer import Purpose
from engine.history.profile import Profile
from engine.history.settings import Settings
from tests.tui.app.italian import COFFEE, COURSE, stage
from tests.tui.app.learner import Opened, journey, stored_answers
from tui.practice.commands import IN_THE_MENU, MENU, ON_A_QUESTION


@journey
async def test_a_placement_ends_with_its_result():
    async with Opened(course="es") as learner:
        await learner.sees("Find my level")
        await learner.press("2")
        await learner.sees("Placement", "as much as you can")
        while "Placement done" not in learner.screen:
            await learner.press("ctrl+n", "enter")
        await learner.sees("You will start from the beginning")
        await learner.press("enter")
        await learner.until(lambda: learner.question.purpose is Purpose.PRACTICE)
    assert 3 <= len(stored_answers("es")) <= 15


@journey
async def test_a_course_is_the_same_however_its_accents_are_encoded():
    save_course(replace(COURSE, outline=replace(COURSE.outline, id="caffè")))
    async with Opened(course="CAFFE\u0300") as learner:
        await learner.sees("Find my level")
        await learner.press("2")
        await learner.sees("enter check")
        assert learner.question.purpose is Purpose.PLACEMENT


@journey
async def test_progress_finds_a_word_with_its_mistakes_and_narrows_practice():
    stage()
    async with Opened() as learner:
        await learner.answer("bevo un pane")
        await learner.press("f2")
        await learner.sees("Words known", "goal met")
        await learner.click("Units")
        await learner.sees("Verbs in -o")
        await learner.press("down", "enter")
        await learner.sees("only Paying")
        assert learner.question.unit == "Paying"
        await learner.press("f2", "shift+tab")
        await learner.type("caffe")
        await learner.sees("1 word,", "missed 1 of 1", "✗ bevo un pane")
        await learner.press("enter")
        await learner.sees("only weak words", COFFEE)
        await learner.press("f2", "ctrl+r")
        await learner.until(lambda: "enter check" in learner.screen and "only" not in learner.screen)


@journey
async def test_settings_apply_at_once_and_are_remembered():
    stage(daily_goal=25)
    async with Opened() as learner:
        await learner.answer()
        await learner.press("f3", "right", "up", "enter")
        await learner.until(lambda: learner.app.theme == "light")
        await learner.press("escape")
        await learner.sees("1/30", "✓ Correct")
    assert Profile().load_settings() == Settings("it", daily_goal=30, terse=True, theme="light")


@journey
async def test_a_sentence_is_corrected_and_a_refused_one_keeps_its_text():
    stage()
    async with Opened() as learner:
        await learner.answer("prendo un caffè")
        await learner.press("f7", "1")
        await learner.sees("Correct a sentence")
        await learner.press("enter", "ctrl+u", "enter")
        await learner.sees("needs a prompt and an answer", COFFEE)
        await learner.type("Prendo un caffe")
        await learner.press("tab", "enter")
        await learner.sees("Saved")
        await learner.press("f9")
        await learner.sees(f"{COFFEE} = Prendo un caffè", "written")


@journey
async def test_courses_and_profiles_keep_their_own_answers():
    stage()
    async with Opened() as learner:
        await learner.answer()
        await learner.press("f4", "p", "n")
        await learner.type("../ana")
        await learner.press("enter")
        await learner.sees("cannot be a profile name")
        await learner.press("ctrl+u")
        await learner.type("Ana")
        await learner.press("enter")
        await learner.sees("Welcome")
        await learner.click("French")
        await learner.sees("Start from zero")
        await learner.press("1")
        await learner.sees("ana · French", "0/20")
        await learner.answer()
        await learner.press("f4", "p", "2")
        await learner.sees("hablo  Italian", "1/20")
    assert (len(stored_answers("it")), len(stored_answers("fr")), len(stored_answers("fr", "ana"))) == (1, 0, 1)


@journey
async def test_a_removed_course_leads_to_the_choice_of_another():
    Profile().save_settings(Settings(course="gone"))
    async with Opened() as learner:
        await learner.sees("What would you like to learn?")


def test_the_manual_lists_every_key():
    manual = (Path(__file__).parents[3] / "docs" / "learning.md").read_text(encoding="utf-8")
    keys = {command.key.title().replace("Escape", "Esc") for command in (*ON_A_QUESTION, *IN_THE_MENU, MENU)}
    assert [key for key in keys if f"`{key}`" not in manual] == []
