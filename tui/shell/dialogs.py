"""Boxes over the screen: something to read, a menu and a form."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList

from tui.shell.drawing import Fitted, Text
from tui.shell.field import Field
from tui.shell.keys import Keys
from tui.shell.page import Page
from tui.shell.text import MUTED, spread, text

T = TypeVar("T")


class Dialog(Page[T | None], ModalScreen[T | None]):
    """Escape closes it, with no result."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]
    DEFAULT_CSS = """
    Dialog {
        background: $background 80%;
        padding: 0;
        & > #box {
            max-width: 76;
            padding: 0 2;
            border: round $panel;
            border-title-color: $primary;
            border-title-style: bold;
            background: $background;
        }
        &.-narrow > #box { max-width: 48; }
        #body { height: auto; max-height: 80vh; padding-top: 1; }
        &.-short #body { max-height: 70vh; padding-top: 0; }
        #intro { margin-bottom: 1; }
        #notice { min-height: 1; }
    }
    """

    def __init__(self, title: str, keys: Keys, escape: str = "close") -> None:
        super().__init__()
        self._heading, self._escape = title, escape
        self.show_keys(keys)

    def show_keys(self, keys: Keys) -> None:
        self.key_bar.show(keys, [("escape", self._escape)])

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="box") as box:
            box.border_title = text(self._heading)
            yield from self.compose_body()
            yield self.notice
            yield self.key_bar

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError


class Reading(Dialog[bool]):
    """Its result is True after Enter."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "close(True)")]

    def __init__(self, title: str, body: Content | Fitted, enter: str = "", escape: str = "close") -> None:
        self._keys = [("enter", enter)] if enter else []
        super().__init__(title, self._keys, escape)
        self._body = VerticalScroll(Text(body), id="body")

    def compose_body(self) -> ComposeResult:
        yield self._body

    def on_mount(self) -> None:
        self.watch(self._body, "show_vertical_scrollbar", self._offer_scrolling)

    def _offer_scrolling(self, scrolls: bool) -> None:
        self.show_keys([*self._keys, ("up,down", "scroll")] if scrolls else self._keys)


@dataclass(frozen=True, slots=True)
class Entry(Generic[T]):
    value: T
    label: str
    detail: str = ""
    letter: str = ""  # Chooses it at once.

    def draw(self, width: int) -> Content:
        letter = text(f" {self.letter or ' '}  ", "bold $primary")
        return spread(letter + text(self.label), text(f"{self.detail[: width // 2 + 6]} ", MUTED), width)


def numbered(entries: Sequence[Entry[T]]) -> list[Entry[T]]:
    """The first nine are chosen by their digit."""
    return [Entry(each.value, each.label, each.detail, str(n) if n < 10 else "") for n, each in enumerate(entries, 1)]


class Menu(Dialog[T]):
    DEFAULT_CSS = """
    Menu {
        OptionList { max-height: 18; }
        OptionList.-introduced { max-height: 12; }
        &.-short OptionList { max-height: 11; }
        &.-short OptionList.-introduced { max-height: 6; }
    }
    """

    def __init__(
        self, title: str, entries: Sequence[Entry[T]], intro: Content | None = None, escape: str = "close"
    ) -> None:
        super().__init__(title, [("up,down", "move"), ("enter", "choose")], escape)
        self._entries, self._intro = entries, intro

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(id="body", can_focus=False):
            if self._intro:
                yield Text(self._intro, id="intro")
            yield OptionList(
                *(Fitted(entry.draw) for entry in self._entries), classes="-introduced" * bool(self._intro)
            )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_close(self._entries[event.option_index].value)

    def on_key(self, event: events.Key) -> None:
        if entry := next((entry for entry in self._entries if entry.letter == event.character), None):
            self.action_close(entry.value)


class Form(Dialog[bool]):
    """Stays open, with all that was typed, until `save` takes the fields' values without an error."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "accent"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
    ]

    def __init__(
        self, title: str, intro: Content, fields: Sequence[Field], save: Callable[..., Awaitable[object]]
    ) -> None:
        moves = [("up,down", "move"), ("tab", "accent")] if len(fields) > 1 else []
        super().__init__(title, [("enter", "save"), *moves], "cancel")
        self._intro, self._fields, self._save = intro, fields, save

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Text(self._intro, id="intro"), *self._fields, id="body", can_focus=False)

    def action_accent(self) -> None:
        if isinstance(self.focused, Field):
            self.focused.accent()

    def on_input_submitted(self, event: Field.Submitted) -> None:
        if event.input is self._fields[-1]:
            self.attempt(self._submit())
        else:
            self.focus_next()

    async def _submit(self) -> None:
        await self._save(*(field.value for field in self._fields))
        self.action_close(True)
