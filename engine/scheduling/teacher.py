"""A rough rule for what a sentence is worth. It draws up the shortlist, and the Q-network starts from it.

Values are roughly in misses: a sentence with a value of 1 is worth getting one word wrong for. A pair of constants is
for deep teaching and for broad. With no pace there are no bounds, and only speed counts.
"""

import numpy as np

from engine.arrays import Floats, Ints
from engine.scheduling.outlook import Outlook
from engine.scheduling.pace import Pace
from engine.scheduling.pool import sentences_of
from engine.tracing import forgetting
from engine.tracing.memory import NEVER, Memory

_FRONTIER_WORTH = 8.2
_FRONTIER_LEAD = 60  # Forms.
_STRAIN_WEIGHT = 9.6
_INEVITABLE = 100  # A word of this worth comes up so often anyway that seeking it out gains only half as much.
_PURSUED_FROM = (2.5, 9.2)  # In worth.
_NEW_WORD_COST = (1.3, 0.0)
_MISS_COST = 2.4  # Of a word that is not pursued: its misses use up room that others need.
_CONTEXT_VALUE = (0.3, 0.1)
_SETTING_OUT = (10.5, 2.0)  # The effort of taking up an exercise, in words typed.
_REPEAT_COST, _REPEAT_FADES = 0.2, 30  # It halves after so many answers.
_NEGLIGIBLE = 0.002


def worths(outlook: Outlook, pace: Pace | None) -> Floats:
    """What knowing each skill is worth: its frequency, against that of the forms which are next to be learned.

    All are worth less while the learner misses too much, so that they consolidate before they take on more.
    """
    ranked = sentences_of(outlook.memory.course).form_frequencies
    forms_known = int(outlook.known[outlook.memory.skills.first_form :].sum())
    frontier = ranked[min(forms_known + _FRONTIER_LEAD, len(ranked) - 1)]
    strained = min(pace.strain, 0.1) if pace else 0
    return outlook.frequency * (_FRONTIER_WORTH / frontier * np.exp(-_STRAIN_WEIGHT * strained))


def rough_values(outlook: Outlook, worth: Floats, pace: Pace | None) -> Floats:
    """What practising each skill now is worth."""
    records, known, unknown = outlook.records, outlook.known, 1 - outlook.known
    if pace is None:
        # Cubing doubts the middling beliefs, which only assume that a missed word was then learned. Squaring trusts
        # the high ones, or the small doubt about a very common word would outweigh a rare one that is unknown.
        return 0.05 * worth * np.square(1 - known * known * known)
    first_today = records["day"] != outlook.moment.day
    frailty = forgetting.NEW_STABILITY / records["stability"]
    review = known * np.sqrt(frailty) * (records["seen"] > 0)
    # A word worth learning must be missed a few times anyway. It is best met once a day, as days make it last.
    ratio = worth / pace.between(*_PURSUED_FROM)
    steepness = ratio * ratio * ratio
    pursued = first_today * steepness / (1 + steepness)
    gain = 0.1 * unknown + first_today * (0.12 * unknown + 0.27 * review * frailty)
    cost = unknown * np.where(outlook.new, pace.between(*_NEW_WORD_COST), _MISS_COST)
    values = gain * worth / (1 + worth / _INEVITABLE) + pursued * 4.5 * review - (1 - pursued) * cost
    grammar = slice(outlook.memory.skills.first_form)
    values[grammar] = grammar_values(worth[grammar], known[grammar])
    return values


def grammar_values(worth: Floats, known: Floats) -> Floats:
    values = np.minimum(0.02 * worth, 0.15) * (1 - known)
    return values * (values > _NEGLIGIBLE)  # Which spares a pool the sum over grammar that is mastered.


def base_values(memory: Memory, exercises: Ints, pace: Pace | None) -> Floats:
    """What each word typed is worth, whichever it is.

    A day has only so many exercises, and a fuller sentence keeps more words fresh. People tire of a sentence, though
    simulated learners do not.
    """
    if pace is None:
        return np.zeros(len(exercises))
    asked = memory.exercise_step[exercises]
    staleness = (asked != NEVER) * _REPEAT_FADES / (_REPEAT_FADES + memory.answers - asked)
    return pace.between(*_CONTEXT_VALUE) - _REPEAT_COST * staleness


def typing_shares(lengths: Ints, pace: Pace | None) -> Floats:
    """The share of each exercise's effort that goes into its words."""
    return lengths / (lengths + (pace.between(*_SETTING_OUT) if pace else 0))
