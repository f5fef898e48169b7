"""What keeps practice bearable, whatever would teach fastest.

The bounds apply in order of importance. One that no sentence left can meet keeps those that come closest.
"""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.scheduling.outlook import Outlook
from engine.scheduling.pace import Pace
from engine.scheduling.pool import Pool, sentences_of
from engine.tracing import bkt
from engine.tracing.memory import NEVER

_MASTERED = 0.9
_NEW_WORD_MISSES = (0.7, 0.0)  # A new word is shown now, but will be missed later, unless it is then kept.
_STRAINED, _STRUGGLING = 0.01, 0.1  # Above the ceiling.
_OPENED_BY_AN_ANSWER = 6  # Sentences, or forms.
_COMMON_FORMS = 200
# In answers.
_SHORT_REST, _LONG_REST = 10, 30
_DUE_FROM, _DUE_UNTIL, _COMEBACK_EVERY = 3, 60, 3


def within_bounds(pool: Pool, outlook: Outlook, pace: Pace) -> Bools:
    """Which of a pool's sentences may be asked: always at least one."""
    kept = np.ones(len(pool.exercises), bool)
    for excess in _excesses(pool, outlook, pace):
        within = kept & (excess <= 0)
        kept = within if within.any() else kept & (excess == excess[kept].min())
    return kept


def _excesses(pool: Pool, outlook: Outlook, pace: Pace) -> Iterator[Floats | Ints | Bools]:
    """By how much each sentence breaks each bound."""
    memory = outlook.memory
    asked = memory.exercise_step[pool.exercises]
    rested = np.where(asked == NEVER, _LONG_REST, memory.answers - asked)
    rest = min(_LONG_REST, len(asked) // 2)
    yield min(rest, _SHORT_REST) - rested
    if pace.strain < _STRAINED:  # Or else a sentence that is sure to go well is welcome.
        yield pool.over_forms(outlook.known < _MASTERED) == 0
    yield pool.over_forms(outlook.new) - (1 if pace.strain > _STRUGGLING else pace.band.new_words)
    yield rest - rested
    yield _out_of_reach(pool, outlook)
    # Counted in half misses, so that a choice remains when every sentence is too hard.
    yield np.ceil(2 * (pool.over_forms(_misses_over_ceiling(outlook, pace)) - max(pace.room, 0)))
    if memory.answers % _COMEBACK_EVERY == 0:
        yield pool.over_forms(_due(outlook)) == 0


def _misses_over_ceiling(outlook: Outlook, pace: Pace) -> Floats:
    """For each form, the misses that asking for it brings beyond those that the ceiling allows a word."""
    misses = 1 - bkt.p_correct(outlook.known, outlook.memory.rates.slip, outlook.memory.rates.guess)
    return np.where(outlook.new, pace.between(*_NEW_WORD_MISSES), misses - pace.band.ceiling)


def _out_of_reach(pool: Pool, outlook: Outlook) -> Floats:
    """A course that teaches grammar opens from its start, so that its points come in order; any other by frequency."""
    memory = outlook.memory
    opened, known = _OPENED_BY_AN_ANSWER * memory.answers, memory.level.share**2
    if any(unit.grammar for unit in memory.course.outline.units):
        return pool.exercises - (opened + known * len(memory.course.lengths))
    ranked = sentences_of(memory.course).form_frequencies
    rarest = ranked[min(int(_COMMON_FORMS + opened + known * len(ranked)), len(ranked) - 1)]
    return pool.over_forms(outlook.new & (outlook.frequency < rarest))


def _due(outlook: Outlook) -> Bools:
    """The skills missed a little while ago and not met since, unless that was surely a slip."""
    waited = outlook.memory.answers - outlook.records["step"]
    return outlook.records["last_missed"] & (waited >= _DUE_FROM) & (waited <= _DUE_UNTIL) & (outlook.known < _MASTERED)
