"""Three views of a learner's progress, from which practice can be narrowed to a unit or to the weak words."""

from collections.abc import Callable
from typing import Any, ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.style import Style
from textual.widgets import OptionList

from engine.course.exercise import Word
from engine.tutor.report import Report, report
from engine.tutor.tutor import Tutor
from tui.practice.banner import brand
from tui.practice.sitting import Sitting
from tui.progress.overview import Overview
from tui.progress.units import Units
from tui.progress.words import Words
from tui.shell.drawing import Fitted, Text
from tui.shell.keys import Keys
from tui.shell.page import Page
from tui.shell.text import MUTED, joined, spread, text

_TABS = ("Overview", "Units", "Words")
_KEYS: tuple[Keys, ...] = ([], [("enter", "practise this unit")], [("enter", "practise weak words")])
_MISTAKES_SHOWN = 2


async def show_progress(app: App[Any], sitting: Sitting) -> bool:
    """Returns whether the focus of practice has changed."""
    title, figures = await sitting.read(lambda tutor: (tutor.course.outline.title, report(tutor, sitting.clock())))
    return bool(await app.push_screen_wait(ProgressScreen(sitting, title, figures)))


class ProgressScreen(Page[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,f2", "close"),
        Binding("tab", "turn(1)", priority=True),
        Binding("shift+tab", "turn(-1)", priority=True),
        Binding("right", "turn(1)"),
        Binding("left", "turn(-1)"),
        Binding("ctrl+r", "practise_all"),
    ]
    DEFAULT_CSS = """
    ProgressScreen {
        #panes { height: 1fr; max-height: 26; }
        &.-medium Overview, &.-tall Overview { padding-top: 1; }
    }
    """

    def __init__(self, sitting: Sitting, title: str, report: Report) -> None:
        super().__init__()
        self._sitting, self._course, self._report = sitting, title, report
        self._banner, self._words = Text(id="banner"), Words(report.words)
        self._panes = (Overview(report, sitting.settings.daily_goal), Units(report.units), self._words)
        self._tab = 0

    def compose(self) -> ComposeResult:
        yield from (self._banner, Container(*self._panes, id="panes"), self.notice, self.key_bar)

    def on_mount(self) -> None:
        self.action_turn(0)

    def on_click(self, event: events.Click) -> None:
        if (tab := event.style.meta.get("tab")) is not None:
            self.action_turn(tab - self._tab)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list.parent is not self._words:
            number = event.option_index
            self.attempt(self._narrow(self._report.units[number].unit.title, lambda tutor: tutor.focus_on_unit(number)))

    def on_input_submitted(self) -> None:
        self.attempt(self._narrow("weak words", lambda tutor: tutor.focus_on_weak_words(self._sitting.clock())))

    def on_words_highlighted(self, event: Words.Highlighted) -> None:
        self.attempt(self._show_mistakes(event.word))

    def action_practise_all(self) -> None:
        self.attempt(self._narrow("", Tutor.clear_focus))

    def action_turn(self, step: int) -> None:
        self._tab = (self._tab + step) % len(_TABS)
        for number, pane in enumerate(self._panes):
            pane.display = number == self._tab
        self.set_focus(next((each for each in self._panes[self._tab].children if each.can_focus), None))
        widen = [("ctrl+r", "whole course")] if self._sitting.focus else []
        self.key_bar.show([("tab", "next view"), *widen, *_KEYS[self._tab]], [("escape", "back")])
        self._banner.update(Fitted(self._draw_banner))
        self.say()

    async def _narrow(self, name: str, narrow: Callable[[Tutor], None]) -> None:
        await self._sitting.change(narrow)
        self._sitting.focus = name
        self.action_close(True)

    async def _show_mistakes(self, word: Word) -> None:
        course = self._sitting.settings.course
        mistakes = await self._sitting.read(lambda tutor: tutor.history.mistakes(course, word.form, _MISTAKES_SHOWN))
        self._words.show_mistakes(word, mistakes)

    def _draw_banner(self, width: int) -> Content:
        names = [text(f" {name} ", MUTED) for name in _TABS]
        names[self._tab] = text(f"[{_TABS[self._tab]}]", "bold $primary")
        tabs = (name.stylize(Style.from_meta({"tab": tab})) for tab, name in enumerate(names))
        return spread(brand(self._course), joined(" ", tabs), width)
