"""The reward: knowledge that lasts, less the effort spent and still to spend, by the learner's true state.

One exercise changes what a learner will know in a month by far less than chance does, so waiting to see would teach
the network nothing. But each word's future is a small decision process that can be solved, and an exercise is paid
at once for the change that it makes in the value of its words' states.
"""

import numpy as np

from engine.arrays import Floats
from engine.scheduling.features import Offer
from engine.scheduling.pool import Pool
from engine.scheduling.teacher import grammar_values
from engine.simulation.learners import Learner, Traits

# All in misses.
_WORTH = (1.45, 0.55)  # Of the teacher's unit of worth, in deep teaching and in broad, which has more words to pay for.
_EXPOSURE_COST = 0.33
_SHOWN_COST = 0.25  # A new word is copied, and so does nothing to keep the share of right answers up.
_DAILY_DISCOUNT = 0.97
_CHANCE_TO_PRACTISE = 0.09  # That a day has a good sentence for a word which needs one.
_TEST_DELAY = 7
_DAYS = np.arange(40)
_WORTHS = np.geomspace(0.25, 1024, 97)


class Rewards:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self._table = practice_values(learner.traits)

    def of(self, offer: Offer) -> tuple[Floats, Floats]:
        """What each word on offer would earn, and each sentence's grammar for each word typed."""
        learner, known = self._learner, self._learner.skills_known()
        if offer.pace is None:
            values = offer.worth * learner.practice_gains(0)
        else:
            worths = _WORTHS[:-1].searchsorted(offer.worth * offer.pace.between(*_WORTH))
            days = np.minimum(learner.days_practised, _DAYS[-1])
            values = self._table[learner.unpractised_today.astype(int), known.astype(int), days, worths]
            values[learner.for_good] = 0
            grammar = slice(learner.skills.first_form)
            values[grammar] = grammar_values(offer.worth[grammar], known[grammar])
        pool = Pool(learner.course, offer.exercises)
        return values[offer.forms].astype(np.float32), (pool.over_grammar(values) / pool.lengths).astype(np.float32)


def practice_values(traits: Traits) -> Floats:
    """What one exposure adds to a word's value, by [first today, known, days practised, worth]. Value iteration."""
    lost = traits.nightly_loss(_DAYS)[:, None]
    income = (1 - _DAILY_DISCOUNT) * _WORTHS * (1 - lost) ** _TEST_DELAY
    one_more_day = np.minimum(_DAYS + 1, _DAYS[-1])
    miss = 1 - traits.guess - traits.slip
    unknown = known = np.zeros((len(_DAYS), len(_WORTHS)))
    for _ in range(round(4 / (1 - _DAILY_DISCOUNT))):
        left = np.array([_DAILY_DISCOUNT * unknown, income + _DAILY_DISCOUNT * (known + lost * (unknown - known))])
        learned = left[1] + traits.lasting * (_WORTHS - left[1])
        again = np.array([left[0] + traits.learn * (learned - left[0]) - miss, left[1]])
        first = again[:, one_more_day]
        first[0, 0] += miss - _SHOWN_COST
        unknown, known = left + _CHANCE_TO_PRACTISE * np.maximum(first - _EXPOSURE_COST - left, 0)
    return np.array([again - left, first - left])
