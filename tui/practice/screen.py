"""The practice screen: a question, its feedback, and the next."""

from dataclasses import replace

from textual.app import ComposeResult

from engine.errors import HabloError
from engine.history.answer import Purpose
from engine.history.profile import DEFAULT
from engine.history.settings import DIFFICULTIES
from engine.tutor.question import Question
from engine.tutor.upcoming import Upcoming
from tui.practice.banner import draw_banner
from tui.practice.commands import commands_for
from tui.practice.keyboard import Keyboard
from tui.practice.sitting import Sitting
from tui.practice.turn import Turn
from tui.shell.drawing import Text
from tui.shell.keys import Keys
from tui.shell.painting import after_paint, put_off_garbage_collection

_ALWAYS = (("escape", "menu"), ("f1", "help"))


class PracticeScreen(Keyboard):
    DEFAULT_CSS = "PracticeScreen TurnView { height: 1fr; max-height: 26; }"

    def __init__(self, sitting: Sitting, stored: Upcoming | None) -> None:
        super().__init__()
        self._sitting, self._latest = sitting, stored
        self._banner = Text(id="banner")
        self._asked_at = sitting.clock()
        self._is_short_of_goal = False

    def compose(self) -> ComposeResult:
        yield from (self._banner, self.view, self.notice, self.key_bar)

    def on_mount(self) -> None:
        self._banner.display = False
        if self._latest:
            self._show(Turn(self._latest.question, self._latest.language))

    def on_input_changed(self) -> None:
        self.call_after_refresh(self.run_worker, self._mark_ahead, exit_on_error=False)

    @property
    def current(self) -> Turn:
        """Commands come only when there is a turn."""
        assert self.turn is not None
        return self.turn

    async def resume(self) -> None:
        """Loads the tutor behind the stored question, which takes typing meanwhile."""
        turn = self.current
        if not await self._sitting.resume(turn.question):
            self.queue(self.ask)
        elif turn.is_heard:
            self.queue(self.action_play)

    async def ask(self) -> None:
        self._latest = await self._sitting.upcoming()
        await self._pose(self._latest.question)

    async def ask_afresh(self) -> None:
        """After a change that may call for another question. If it does not, what was typed and shown stays."""
        turn = self.current
        question = (await self._look_ahead()).question
        is_same = (question.prompt, question.answer) == (turn.question.prompt, turn.question.answer)
        if turn.is_open and not (is_same and (question.format is turn.question.format or not turn.is_heard)):
            await self._pose(question)
        else:
            self._show(turn)

    async def action_check(self) -> None:
        if typed := self.view.field.value.strip():
            await self._answer(typed)
        else:
            self.say("Type your answer first, or press Ctrl+N if you don't know it.")

    async def action_give_up(self) -> None:
        await self._answer("")
        self.view.field.clear()

    async def action_next(self) -> None:
        upcoming = await self._look_ahead()
        following = upcoming.question
        is_mid_run = following.purpose is Purpose.PLACEMENT or (following.line and following.line.number > 1)
        if self.current.is_placement and not is_mid_run:
            await self.run_action("app.placed")
        elif self._is_short_of_goal and upcoming.standing.asked >= self._sitting.settings.daily_goal and not is_mid_run:
            self._is_short_of_goal = False
            await self.run_action("app.goal_reached")
        await self._pose(following)

    async def action_again(self) -> None:
        await self._pose(self.current.question.again())

    async def action_claim(self) -> None:
        if answer := self.current.answer:
            self._show(replace(self.current, answer=await self._sitting.change(lambda tutor: tutor.claim(answer))))
            self._look_ahead_after_paint()

    async def action_skip(self) -> None:
        question = self.current.question
        await self._sitting.change(lambda tutor: tutor.skip(question))
        await self.ask()

    async def action_hide(self) -> None:
        question = self.current.question
        await self._sitting.change(lambda tutor: tutor.hide(question))
        await self.ask()
        self.say("That sentence will not come up again. Ctrl+Z brings it back.")

    async def action_undo(self) -> None:
        answer = self.current.answer
        await self._pose(await self._sitting.change(lambda tutor: tutor.undo()), answer.typed if answer else "")
        self.say("Undone.")
        self._look_ahead_after_paint()

    def action_hint(self) -> None:
        self._show(replace(self.current, question=self.current.question.with_hint()))

    async def action_look_up(self) -> None:
        from tui.practice.lookups import look_up

        self._show(replace(self.current, question=await look_up(self.app, self.current)))

    async def action_note(self) -> None:
        from tui.practice.lookups import show_note

        await show_note(self.app, self._sitting, self.current)

    async def action_why(self) -> None:
        from tui.practice.lookups import show_reasons

        await show_reasons(self.app, self._sitting, self.current)

    async def action_play(self, slow: bool = False) -> None:
        if not self._sitting.settings.sound:
            raise HabloError("The sound is off; press Ctrl+F to turn it on.")
        await self._sitting.speak(self.current.question.answer, slow)

    async def action_toggle_sound(self) -> None:
        sound = not self._sitting.settings.sound
        self._sitting.hush()
        await self._sitting.adjust(replace(self._sitting.settings, sound=sound))
        await self.ask_afresh()
        self.say("Listening is on, for sentences that you know well." if sound else "Listening is off until Ctrl+F.")

    async def action_shift_difficulty(self, step: int) -> None:
        settings = self._sitting.settings
        level = min(max(DIFFICULTIES.index(settings.difficulty) + step, 0), len(DIFFICULTIES) - 1)
        await self._sitting.adjust(replace(settings, difficulty=DIFFICULTIES[level]))
        await self.ask_afresh()
        self.say(f"Difficulty: {DIFFICULTIES[level]}.")

    async def _answer(self, typed: str) -> None:
        """The feedback is rendered while the disk works, but painted only once the answer is safe."""
        turn = self.current
        put_off_garbage_collection()
        answer, stored = await self._sitting.answer(turn.question, typed, self._asked_at)
        with self.app.batch_update():
            self._show(replace(turn, answer=answer))
            for widget in (self.view.field, self.view.result, self.key_bar):
                widget.render_lines(widget.outer_size.region)
            try:
                await stored
            except Exception:
                self._show(turn)
                raise
            finally:
                self.check_idle()
        self._look_ahead_after_paint()

    async def _pose(self, question: Question, typed: str = "") -> None:
        assert self._latest is not None
        self._sitting.hush()
        self.view.field.fill(typed)
        self._show(Turn(question, self._latest.language))
        self._asked_at = self._sitting.clock()
        if self.current.is_heard:
            await self.action_play()

    async def _mark_ahead(self) -> None:
        """Marks the draft and draws its feedback unseen, while the learner pauses."""
        turn, draft = self.turn, self.view.field.value.strip()
        if turn and turn.is_open and draft and (answer := await self._sitting.mark_ahead(turn.question, draft)):
            self.view.draw_ahead(answered := replace(turn, answer=answer))
            self.key_bar.show_ahead(_keys_of(answered), _ALWAYS)

    def _look_ahead_after_paint(self) -> None:
        after_paint(self, lambda: self.attempt(self._look_ahead()))

    async def _look_ahead(self) -> Upcoming:
        self._latest = await self._sitting.upcoming()
        self._show_banner(self._latest)
        return self._latest

    def _show(self, turn: Turn) -> None:
        assert self._latest is not None
        self.turn = turn
        self.view.show(turn)
        self.set_focus(self.view.field, scroll_visible=False)
        self.key_bar.show(_keys_of(turn), _ALWAYS)
        self._show_banner(self._latest)

    def _show_banner(self, upcoming: Upcoming) -> None:
        sitting, turn = self._sitting, self.current
        settings, profile = sitting.settings, sitting.launch.profile.name
        self._is_short_of_goal |= upcoming.standing.asked < settings.daily_goal
        places = (
            "" if profile == DEFAULT else profile,
            upcoming.title,
            "" if settings.difficulty == "normal" else settings.difficulty,
            "Placement" if turn.is_placement else f"only {sitting.focus}" if sitting.focus else turn.question.unit,
        )
        self._banner.display = True
        self._banner.draw(draw_banner, places, upcoming.standing, settings.daily_goal, layout=False)


def _keys_of(turn: Turn) -> Keys:
    return [(key, command.label) for key, command in commands_for(turn).items() if command.label]
