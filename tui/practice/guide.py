"""The menu and the help."""

from itertools import zip_longest
from typing import Any

from textual.app import App
from textual.content import Content

from tui.practice.commands import IN_THE_MENU, MENU, ON_A_QUESTION, Command, commands_for
from tui.practice.turn import Turn
from tui.shell.dialogs import Entry, Menu, Reading
from tui.shell.drawing import Fitted
from tui.shell.keys import key_name
from tui.shell.text import MUTED, cell, lines, paragraphs, text

_TWO_COLUMNS = 64
_TIPS = (
    "^ means Ctrl. Capitals and punctuation never count.",
    "Tab turns the last letter into its accents: n to ñ, ? to ¿.",
    "In a word bank, press a tile's digit, click it, or type.",
    "Every answer is saved before its marks appear.",
)


async def choose_action(app: App[Any], turn: Turn) -> str | None:
    """It has the Ctrl keys too, for terminals that keep some of them."""
    others = [each for each in commands_for(turn).values() if each in ON_A_QUESTION and each.key.startswith("ctrl")]
    entries = [Entry(each.action, each.name, key_name(each.key), each.letter) for each in (*IN_THE_MENU, *others)]
    return await app.push_screen_wait(Menu("Menu", entries).add_class("-narrow"))


async def show_help(app: App[Any]) -> None:
    await app.push_screen_wait(Reading("Help", Fitted(_draw_help)))


def _draw_help(width: int) -> Content:
    left, right = _draw_keys(ON_A_QUESTION), _draw_keys((MENU, *IN_THE_MENU))
    if width >= _TWO_COLUMNS:
        rows = zip_longest(left, right, fillvalue=Content())
        keys = lines(*(cell(first, width - 31) + second for first, second in rows))
    else:
        keys = paragraphs(lines(*left), lines(*right))
    return paragraphs(keys, lines(*(text(tip, MUTED) for tip in _TIPS)))


def _draw_keys(commands: tuple[Command, ...]) -> list[Content]:
    names: dict[str, list[str]] = {}
    for command in commands:
        names.setdefault(command.key, []).append(command.name)
    width = max(len(key_name(key)) for key in names) + 2
    return [cell(text(key_name(key), "bold $primary"), width) + text(" / ".join(each)) for key, each in names.items()]
