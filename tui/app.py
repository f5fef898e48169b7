"""Wires the app's screens together. Each but the first is imported when it opens, to keep the launch short."""

from collections.abc import Awaitable, Callable

from engine.clock import Moment
from engine.errors import HabloError
from engine.history.backups import DamagedHistoryError
from tui.launch import Launch
from tui.practice.screen import PracticeScreen
from tui.practice.sitting import Sitting
from tui.shell.page import HistoryDamaged
from tui.type_ahead import TypeAhead
from tui.words import summary_of


class HabloApp(TypeAhead):
    def __init__(self, launch: Launch, clock: Callable[[], Moment] = Moment.now) -> None:
        super().__init__(launch.profile.load_settings().theme)
        self.sitting = Sitting(launch, self.background, clock)

    def get_default_screen(self) -> PracticeScreen:
        self.practice = PracticeScreen(self.sitting, self.sitting.stored())
        return self.practice

    def on_ready(self) -> None:
        self.run_worker(self._or_end(self.practice.resume() if self.practice.turn else self._launch()))

    def on_history_damaged(self, message: HistoryDamaged) -> None:
        self.run_worker(self._or_end(self._recover(message.error)))

    async def action_menu(self) -> None:
        from tui.practice.guide import choose_action

        if action := await choose_action(self, self.practice.current):
            await self.practice.run_action(action)

    async def action_help(self) -> None:
        from tui.practice.guide import show_help

        await show_help(self)

    async def action_placed(self) -> None:
        from tui.practice.milestones import show_placement

        await show_placement(self, self.sitting)

    async def action_goal_reached(self) -> None:
        from tui.practice.milestones import show_summary

        if await show_summary(self, self.sitting):
            self.exit()

    async def action_progress(self) -> None:
        from tui.progress.screen import show_progress

        if await self.opening(show_progress(self, self.sitting)):
            await self.practice.ask()

    async def action_settings(self) -> None:
        from tui.editing.settings import edit_settings

        if await self.opening(edit_settings(self, self.sitting)):
            await self.practice.ask_afresh()

    async def action_courses(self) -> None:
        from tui.start.courses import switch_course

        if await self.opening(switch_course(self, self.sitting)):
            await self._practise()

    async def action_write(self) -> None:
        from tui.editing.sentences import write_sentence

        if await self.opening(write_sentence(self, self.sitting, self.practice.current)):
            await self.practice.ask_afresh()
            self.practice.say("Saved. F9 lists your changes.")

    async def action_changes(self) -> None:
        from tui.editing.sentences import take_back_change

        if await self.opening(take_back_change(self, self.sitting)):
            await self.practice.ask_afresh()
            self.practice.say("Taken back.")

    async def _practise(self) -> None:
        self.drop_held_keys()  # They would answer a question that the learner has not seen.
        self.theme = self.sitting.settings.theme
        self.practice.say()
        await self.practice.ask()

    async def _launch(self) -> None:
        from tui.start.courses import start

        if self.sitting.settings.course:
            self.practice.say("Opening your course…")
        if await self.opening(start(self, self.sitting)):
            await self._practise()
        else:
            self.exit()

    async def _recover(self, error: DamagedHistoryError) -> None:
        from tui.start.recovery import recover

        if await recover(self, self.sitting, error):
            await self._launch()
        else:
            self.exit(error)

    async def _or_end(self, opening: Awaitable[None]) -> None:
        """With no tutor there is no app, so an error in opening one ends it, unless a backup can put it right."""
        try:
            await opening
        except (HabloError, OSError) as error:
            if isinstance(error, DamagedHistoryError):
                await self._or_end(self._recover(error))
            else:
                self.exit(error)


def run(launch: Launch) -> None:
    app = HabloApp(launch)
    standing = app.run_to_end(app.sitting.close)
    if standing and standing.asked:
        print(summary_of(standing))
