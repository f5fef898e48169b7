"""The headline figures, words known over time, and the calendar."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from engine.clock import date_of
from engine.tutor.report import Report
from tui.progress.calendar import draw_calendar
from tui.shell.chart import Chart, Curve, round_ticks
from tui.shell.drawing import Fitted, Text
from tui.shell.figures import draw_figures
from tui.shell.text import text
from tui.words import counted, minutes_in

_SHORTEST_SPAN = 6  # Days.


class Overview(Vertical):
    DEFAULT_CSS = """
    Overview {
        #figures { margin-bottom: 1; }
        #plots { layout: horizontal; max-height: 14; }
        #known { margin-right: 3; }
        #days { width: 28; }
    }
    .-tall Overview {
        #plots { layout: vertical; max-height: 100%; }
        #known { margin: 0 0 1 0; }
        #days { width: 100%; height: 10; }
    }
    """
    SCOPED_CSS = False

    def __init__(self, report: Report, goal: int) -> None:
        super().__init__()
        self._report, self._goal = report, goal
        self._chart = Chart(lambda day: f"{(date := date_of(int(day))).day} {date:%b}", "{:,.0f}".format)

    def compose(self) -> ComposeResult:
        asked = {day.day: day.asked for day in self._report.days}
        calendar = Fitted(partial(draw_calendar, asked, self._report.standing.day, self._goal))
        yield Text(Fitted(partial(draw_figures, _figures(self._report))), id="figures")
        with Container(id="plots"):
            yield Vertical(Text(text("Words known", "bold")), self._chart, id="known")
            yield Vertical(Text(text("Practice", "bold")), Text(calendar), id="days")

    def on_mount(self) -> None:
        known = self._report.known_by_day
        known = {min(known) - 1: 0, **known}
        first, last = min(known), max(known)
        span = max(last - first + (last - first) % 2, _SHORTEST_SPAN)
        curve = Curve(list(known), list(known.values()), "primary")
        self._chart.draw([curve], [last - span, last - span // 2, last], round_ticks(max(known.values()), 3))


def _figures(report: Report) -> list[tuple[str, str]]:
    asked, passed = sum(day.asked for day in report.days), sum(day.passed for day in report.days)
    hours, minutes = divmod(minutes_in(sum(day.seconds for day in report.days)), 60)
    return [
        (f"{report.standing.words_known:,} of {len(report.words):,}", "words known"),
        (f"{passed / asked:.0%} of {asked:,}" if asked else "none yet", "right"),
        (f"{hours} h {minutes} min" if hours else f"{minutes} min", "of practice"),
        (counted(report.standing.streak, "day"), "in a row"),
    ]
