"""Every word that the learner has met, weakest first, with its past mistakes."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from engine.course.exercise import Word
from engine.history.answer import Answer
from engine.language.names import describe
from engine.tutor.progress import WordProgress
from tui.practice.asking import spelling
from tui.shell.drawing import Fitted, Text
from tui.shell.field import Field
from tui.shell.figures import draw_strength
from tui.shell.text import MUTED, cell, lines, spread, text
from tui.words import counted

_BATCH = 60  # Rows are added as they are scrolled to, as there can be tens of thousands.


class Words(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move('cursor_up')", priority=True),
        Binding("down", "move('cursor_down')", priority=True),
        Binding("pageup", "move('page_up')", priority=True),
        Binding("pagedown", "move('page_down')", priority=True),
    ]
    DEFAULT_CSS = """
    Words {
        OptionList { height: 1fr; }
        #details { height: 4; padding: 0 1; border-top: solid $panel; text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """

    @dataclass
    class Highlighted(Message):
        word: Word

    def __init__(self, words: list[WordProgress]) -> None:
        super().__init__()
        self._words = self._found = words
        self._search, self._list, self._details = Field(), OptionList(), Text(id="details")
        self._list.can_focus = False

    def compose(self) -> ComposeResult:
        yield from (self._search, self._list, self._details)

    def on_mount(self) -> None:
        self._show(self._words)
        self.watch(self._list, "scroll_y", self._add_rows, init=False)

    def on_input_changed(self, event: Field.Changed) -> None:
        self._show([each for each in self._words if each.matches(event.value.strip())])

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index < len(self._found):
            self.post_message(self.Highlighted(self._found[event.option_index].word))

    async def action_move(self, action: str) -> None:
        await self._list.run_action(action)

    def show_mistakes(self, word: Word, mistakes: list[Answer]) -> None:
        heading = text(spelling(word), "bold $secondary") + text(f"  {describe(word)}", MUTED)
        self._details.update(
            lines(heading, *(map(_draw_mistake, mistakes) if mistakes else [text("No mistakes.", MUTED)]))
        )

    def _show(self, found: list[WordProgress]) -> None:
        self._found = found
        self._search.border_title = text(f"Search · {counted(len(found), 'word')}, weakest first")
        self._details.update()
        self._list.clear_options()
        self._add_rows()
        self._list.highlighted = 0

    def _add_rows(self) -> None:
        count = self._list.option_count
        if self._list.scroll_y + _BATCH > count:
            self._list.add_options(Fitted(partial(_draw_word, each)) for each in self._found[count : count + _BATCH])


def _draw_word(progress: WordProgress, width: int) -> Content:
    word = cell(text(f" {spelling(progress.word)}"), width // 4) + " " + text(progress.word.meaning, MUTED)
    tally = text(f"missed {progress.missed} of {progress.seen}" if progress.missed else f"seen {progress.seen}", MUTED)
    return spread(word, draw_strength(progress.strength, 8) + "  " + cell(tally, 17), width)


def _draw_mistake(answer: Answer) -> Content:
    typed = text(answer.typed or "(no answer)")
    return text("✗ ", "$error") + typed + text("  ✓ ", "$success") + text(answer.grade.answer)
