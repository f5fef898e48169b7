"""A turn on the screen: the question, the field, and under it the help or the marks."""

from textual.app import ComposeResult
from textual.color import Color
from textual.containers import VerticalScroll

from engine.grading.grade import Verdict
from tui.practice.asking import draw_aids, draw_question, task_of
from tui.practice.feedback import Marks, draw_feedback, verdict_of
from tui.practice.turn import Turn
from tui.shell.drawing import Text
from tui.shell.field import Field
from tui.shell.painting import after_paint
from tui.shell.text import text

_PROMPT_LINES = 3  # With the gap under it.
_COLOURS = {Verdict.CORRECT: "success", Verdict.ALMOST: "warning", Verdict.WRONG: "error"}


class AnswerField(Field):
    def show(self, turn: Turn) -> None:
        answer = turn.answer
        self.language, self._cursor_visible = turn.language, turn.is_open
        self.border_title = text(verdict_of(answer), "bold") if answer else text(task_of(turn))
        self.highlighter = Marks(answer.grade, turn.language, self.app.current_theme) if answer else None
        shade = _COLOURS[answer.grade.verdict] if answer and answer.typed else "primary"
        colour = Color.parse(self.app.theme_variables[shade])
        # Assigning the styles would refresh the field once for each edge.
        for edge in ("top", "right", "bottom", "left"):
            self.styles.inline.set_rule(f"border_{edge}", ("round", colour))
        self.styles.inline.set_rule("border_title_color", colour)
        self.refresh()


class TurnView(VerticalScroll, can_focus=False, inherit_bindings=False):
    """So that feedback is painted at once, it changes no class and, if it fits, no size."""

    DEFAULT_CSS = """
    TurnView {
        #question { min-height: 35%; padding: 0 2; content-align: left bottom; margin-bottom: 1; }
        #result { height: 1fr; padding: 0 2; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.field, self._question, self.result = AnswerField(), Text(id="question"), Text(id="result")
        self.display = False

    def compose(self) -> ComposeResult:
        yield from (self._question, self.field, self.result)

    def on_resize(self) -> None:
        self.call_after_refresh(self._make_room)

    def watch_virtual_size(self) -> None:
        """A scroll that came before the layout had grown would have stopped short."""
        self.call_after_refresh(self._make_room)

    def show(self, turn: Turn) -> None:
        self.display = True
        self._question.draw(draw_question, turn.question, turn.reveals_meaning)
        self.field.show(turn)
        if turn.answer:
            self.result.draw(draw_feedback, *_feedback(turn), layout=False)
        else:
            self.result.styles.min_height = 1
            self.show_aids(turn)
        after_paint(self, self._make_room)

    def draw_ahead(self, turn: Turn) -> None:
        self._question.draw_ahead(draw_question, turn.question, turn.reveals_meaning)
        self.result.draw_ahead(draw_feedback, *_feedback(turn))

    def show_aids(self, turn: Turn) -> None:
        self.result.draw(draw_aids, turn, self.field.value, layout=False)

    def _make_room(self) -> None:
        """On a small screen, the talk and the start of a scene scroll away, but the prompt does not."""
        needed = max(self.result.height_of(self.result.visual), 1)
        if needed > self.result.size.height or self.max_scroll_y:
            self.result.styles.min_height = needed
            self.scroll_to(y=max(self.field.virtual_region.y - _PROMPT_LINES, 0), animate=False)


def _feedback(turn: Turn) -> tuple[object, ...]:
    """All that the feedback depends on. It leaves out the time, so that a draft's serves for the answer."""
    assert turn.answer is not None
    return turn.answer.grade, bool(turn.answer.typed), turn.question.answer, turn.language
