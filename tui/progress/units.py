"""Strength by unit and by grammar point."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from engine.tutor.progress import UnitProgress
from tui.shell.drawing import Fitted, Text
from tui.shell.figures import draw_strength
from tui.shell.text import MUTED, cell, text

_ROOMY = 70


class Units(Vertical):
    DEFAULT_CSS = "Units OptionList { height: 1fr; }"

    def __init__(self, units: list[UnitProgress]) -> None:
        super().__init__()
        self._units = units

    def compose(self) -> ComposeResult:
        if not self._units:
            yield Text(text("This course has no units.", MUTED))
            return
        yield Text(Fitted(_draw_heading))
        yield OptionList(*(Fitted(partial(_draw_unit, n, each)) for n, each in enumerate(self._units, start=1)))


def _columns(width: int) -> tuple[int, int, int]:
    """The widths of a unit's title, of its grammar point and of a meter."""
    meter = 6 if width >= _ROOMY else 3
    names = width - 2 * (meter + 6) - 7
    return names * 2 // 5, names - names * 2 // 5, meter


def _draw_heading(width: int) -> Content:
    title, _, meter = _columns(width - 1)
    return text("    " + "Unit".ljust(title + meter + 8) + "Grammar point", MUTED)


def _draw_unit(number: int, progress: UnitProgress, width: int) -> Content:
    title, point, meter = _columns(width)
    style, grammar = "" if progress.asked else MUTED, progress.grammar_strength
    row = text(f"{number:>3} ", MUTED) + cell(text(progress.unit.title, style), title)
    row += " " + draw_strength(progress.strength, meter) + "  " + cell(text(progress.unit.grammar, style), point)
    return row if grammar is None else row + " " + draw_strength(grammar, meter)
