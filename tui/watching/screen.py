"""A simulated learner in the practice view, beside the race between the policies."""

import asyncio
import math
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content

from engine.errors import HabloError
from engine.simulation.race import Frame, Race
from engine.simulation.setup import Setup
from tui.practice.banner import brand
from tui.practice.turn import Turn
from tui.practice.view import TurnView
from tui.shell.background import Background
from tui.shell.chart import Chart, round_ticks
from tui.shell.drawing import Fitted, Text
from tui.shell.page import Page
from tui.shell.text import MUTED, spread, text
from tui.watching.options import choose_race, save_race
from tui.watching.panels import curves_of, draw_beliefs, draw_candidates, draw_standings


class _Speed(NamedTuple):
    name: str
    exercises: int  # For each that is shown.
    typing: float  # Seconds, as is `reading`.
    reading: float


_ONE_STEP = _Speed("step", 1, 0, 0)
_SPEEDS = (
    _Speed("slow", 1, 2.0, 2.5),
    _Speed("steady", 1, 0.6, 0.8),
    _Speed("day by day", 30, 0.6, 1.0),
    _Speed("fast", 30, 0, 0.3),
    _Speed("full speed", 30, 0, 0),
)


class WatchScreen(Page[None]):
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "pause"),
        Binding("right,n", "step"),
        Binding("up,plus,equals_sign", "speed(1)"),
        Binding("down,minus", "speed(-1)"),
        Binding("o", "options"),
        Binding("r", "restart"),
        Binding("s", "save"),
        Binding("q", "app.quit"),
    ]
    DEFAULT_CSS = """
    WatchScreen {
        padding: 0 1;
        & > #banner, & > Horizontal, & > #notice, & > KeyBar { max-width: 156; }
        #stage { height: 1fr; max-height: 26; }
        #stage TurnView { width: 1fr; max-width: 68; overflow-y: hidden; }
        #stage TurnView #question { min-height: 4; margin-bottom: 0; }
        #race { width: 1fr; margin-left: 2; }
        #numbers { height: 8; border-top: solid $panel; }
        #numbers Text { height: 100%; }
        #beliefs { width: 27%; min-width: 19; }
        #candidates { width: 1fr; margin: 0 3; }
        #standings { width: 27%; min-width: 26; }
        #race Text { text-wrap: nowrap; text-overflow: ellipsis; }
        &.-narrow #candidates { visibility: hidden; }
        &.-short #numbers { height: 5; }
        &.-tall #stage TurnView #question { min-height: 40%; margin-bottom: 1; }
        &.-tall #numbers { height: 11; }
    }
    """

    def __init__(self, background: Background, setup: Setup, policy: str, length: int | None, paused: bool) -> None:
        super().__init__()
        self._background, self._setup, self._policy, self._length = background, setup, policy, length
        self.race: Race | None = None
        self._frame: Frame | None = None
        self._speed, self._paused = 2, paused
        self._orders: asyncio.Queue[str] = asyncio.Queue()
        self._banner, self._view = Text(id="banner"), TurnView()
        self._chart = Chart("{:,.0f}".format, "{:.0%}".format)
        self._beliefs, self._candidates, self._standings = (
            Text(id="beliefs"),
            Text(id="candidates"),
            Text(id="standings"),
        )

    def compose(self) -> ComposeResult:
        self._view.field.can_focus = False
        title = Text(text("Known a week later", "bold") + text(", by words typed", MUTED))
        yield self._banner
        yield Horizontal(self._view, Vertical(title, self._chart, id="race"), id="stage")
        yield Horizontal(self._beliefs, self._candidates, self._standings, id="numbers")
        yield from (self.notice, self.key_bar)

    def on_mount(self) -> None:
        self.action_restart()

    def action_restart(self) -> None:
        self.run_worker(self._play(), group="race", exclusive=True)

    def action_pause(self) -> None:
        self._paused = not self._paused
        self._order("pause")

    def action_step(self) -> None:
        self._paused = True
        self._order("step")

    def action_speed(self, step: int) -> None:
        self._speed = min(max(self._speed + step, 0), len(_SPEEDS) - 1)
        self._order("speed")

    def action_options(self) -> None:
        self.attempt(self._choose())

    def action_save(self) -> None:
        if self.race:
            self.attempt(self._save(self.race))

    def on_screen_resume(self) -> None:
        self._order("resume")

    async def _choose(self) -> None:
        if chosen := await choose_race(self.app, self._setup, self._policy):
            self._setup, self._policy = chosen
            self.action_restart()

    async def _save(self, race: Race) -> None:
        if name := await save_race(self.app, self._background, race):
            self.say(f"Saved as {name}.")

    def _order(self, order: str) -> None:
        self._orders.put_nowait(order)
        self._show_state()

    async def _play(self) -> None:
        self._frame = None
        self._show_state()
        self.say("Getting the policies ready…")
        try:
            race = self.race = await self._background.run(partial(Race, self._setup, self._policy, self._length))
        except HabloError as error:
            self.app.exit(error)
            return
        self.say()
        await self._show_next(race, _ONE_STEP)
        while not race.is_over:
            await self._show_next(race, await self._wait())

    async def _wait(self) -> _Speed:
        """Until the next exercise is due or asked for. It waits while a dialog is open, too."""
        while True:
            is_held = self._paused or not self.is_active
            try:
                async with asyncio.timeout(None if is_held else _SPEEDS[self._speed].reading):
                    order = await self._orders.get()
            except TimeoutError:
                return _SPEEDS[self._speed]
            if order == "step":
                return _ONE_STEP

    async def _show_next(self, race: Race, speed: _Speed) -> None:
        frame = await self._background.run(partial(race.advance, speed.exercises))
        language, typed = self._setup.course.outline.language, frame.answer.typed
        self._frame = frame
        self._show_numbers(frame)
        if speed.typing:
            self._view.field.clear()
            self._view.show(Turn(frame.question, language))
            for word in typed.split():
                if self._orders.empty():
                    await asyncio.sleep(speed.typing / len(typed.split()))
                    self._view.field.insert_text_at_cursor(f"{word} ")
        self._view.field.fill(typed)
        self._view.field.cursor_position = 0
        self._view.show(Turn(frame.question, language, frame.answer))

    def _show_numbers(self, frame: Frame) -> None:
        curves = curves_of(frame)
        top = math.ceil(max(max(curve.ys) for curve in curves) * 5 + 0.01) / 5
        words = max(curve.xs[-1] for curve in curves)
        self._chart.draw(curves, [tick for tick in round_ticks(words, 4) if tick <= words], [0, top / 2, top])
        self._beliefs.draw(draw_beliefs, frame, layout=False)
        self._candidates.draw(draw_candidates, frame, layout=False)
        self._standings.draw(draw_standings, frame, self._setup.protocol.goal, layout=False)
        self._show_state()

    def _show_state(self) -> None:
        self._banner.update(Fitted(self._draw_banner), layout=False)
        playing = [("space", "play" if self._paused else "pause"), ("right", "step"), ("up,down", "speed")]
        keys = [] if self._frame and self._frame.is_last else playing
        self.key_bar.show([*keys, ("o", "options"), ("s", "save"), ("r", "restart")], [("q", "quit")])

    def _draw_banner(self, width: int) -> Content:
        frame, setup = self._frame, self._setup
        state = "finished" if frame and frame.is_last else "paused" if self._paused else _SPEEDS[self._speed].name
        place = f"day {frame.day} · exercise {frame.racers[0].curve[-1].exercises:,} · " if frame else ""
        title = brand(f"simulated {setup.protocol.learner} learner", setup.course.outline.title)
        return spread(title, text(place, MUTED) + text(state, "bold"), width)
