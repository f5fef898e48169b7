"""Chooses the next sentence: the one on the shortlist that the Q-network values most."""

import numpy as np
from numpy.random import Generator

from engine.arrays import Bools, Floats
from engine.clock import Moment
from engine.course.course import Course
from engine.errors import HabloError
from engine.models.bundle import Bundle
from engine.models.embedder import embedder_of
from engine.scheduling.choice import Candidate, Choice, Difficulty, WordReason
from engine.scheduling.features import WIDTHS, Offer, make_offer
from engine.scheduling.pace import BANDS
from engine.tracing.beliefs import Beliefs

FILE = "scheduler.onnx"
OUTPUTS = ["values", "credits"]
_CANDIDATES_SHOWN = 5


class Scheduler:
    """It keeps no state: all that it knows of the learner is in the beliefs."""

    def __init__(self, course: Course, bundle: Bundle) -> None:
        self._session = bundle.session("scheduler", FILE)
        self._inputs = {entry.name: entry.shape[-1] for entry in self._session.get_inputs()}
        if any(self._inputs.get(name, width) != width for name, width in WIDTHS.items()):
            raise HabloError(
                f"The scheduler in {bundle.folder} was made for another version of hablo; "
                "train it again with `hablo-export train scheduler`."
            )
        self._vectors = embedder_of(bundle).of(course)

    def choose(
        self,
        beliefs: Beliefs,
        moment: Moment,
        rng: Generator,
        allowed: Bools | None = None,
        difficulty: Difficulty | None = Difficulty.NORMAL,
        explain: bool = True,
    ) -> Choice:
        """`allowed` marks the sentences that may be asked. A difficulty of None lifts the bounds."""
        offer = make_offer(beliefs, self._vectors, moment, BANDS[difficulty] if difficulty else None, rng, allowed)
        values, credits = self._session.run(OUTPUTS, {name: offer.inputs[name] for name in self._inputs})
        ranked = np.argsort(-values, kind="stable")[:_CANDIDATES_SHOWN]
        candidates = tuple(_candidate(offer, place, float(values[place])) for place in ranked.tolist())
        return Choice(candidates[0].exercise, candidates, _reasons(offer, int(ranked[0]), credits) if explain else ())


def _candidate(offer: Offer, place: int, value: float) -> Candidate:
    span = offer.span(place)
    mistakes, forms = offer.mistakes[span].tolist(), offer.forms[span]
    new_words = len(set(forms[offer.outlook.new[forms]].tolist()))
    return Candidate(int(offer.exercises[place]), value, sum(mistakes) / len(mistakes), new_words)


def _reasons(offer: Offer, place: int, credits: Floats) -> tuple[WordReason, ...]:
    span, outlook = offer.span(place), offer.outlook
    forms, shares = offer.forms[span], credits[span].astype(float) + 1e-12
    records = outlook.memory.records.take(forms)
    days = np.maximum(outlook.moment.day - records["day"], 0).tolist()
    words = outlook.memory.course.exercises[int(offer.exercises[place])].words
    return tuple(
        map(
            WordReason,
            [word.text for word in words],
            outlook.new[forms].tolist(),
            records["last_missed"].tolist(),
            [since if seen else None for since, seen in zip(days, records["seen"].tolist(), strict=True)],
            outlook.known[forms].tolist(),
            offer.mistakes[span].tolist(),
            outlook.frequency[forms].tolist(),
            (shares / shares.sum()).tolist(),
        )
    )
