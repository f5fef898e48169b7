"""What a Q-network reads. Training and the tutor both get it from here."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.arrays import Bools, Floats, Ints
from engine.clock import Moment
from engine.models.embedder import CourseVectors
from engine.scheduling import teacher
from engine.scheduling.outlook import Outlook
from engine.scheduling.pace import Band, Pace
from engine.scheduling.pool import sentences_of
from engine.scheduling.shortlist import shortlist
from engine.tracing.beliefs import Beliefs
from engine.tracing.observation import Format, Help

SHORTLIST = 10
WORD_FEATURES, SENTENCE_FEATURES = 16, 10
WIDTHS = {"words": WORD_FEATURES, "sentences": SENTENCE_FEATURES}
# The columns that the network treats specially.
WORTH, SHARE, MISTAKE = 0, 1, 2
BASE, GRAMMAR, TYPING = 0, 1, 2


@dataclass(frozen=True, slots=True)
class Offer:
    """A shortlist, and all that is known of it. Arrays of words are in the order of `Course.gather`."""

    outlook: Outlook
    pace: Pace | None
    worth: Floats  # Of each skill.
    exercises: Ints  # The teacher's favourite first.
    forms: Ints
    starts: Ints
    mistakes: Floats  # The tracer's predictions, with the new words shown.
    inputs: dict[str, NDArray[Any]]

    def span(self, place: int) -> slice:
        """Where the words of one shortlisted sentence are."""
        return slice(self.starts[place], self.starts[place] + self.inputs["lengths"][place])


def make_offer(
    beliefs: Beliefs, vectors: CourseVectors, moment: Moment, band: Band | None, rng: Generator, allowed: Bools | None
) -> Offer:
    course, memory = beliefs.course, beliefs.memory
    outlook = Outlook.of(memory, moment)
    pace = Pace.of(outlook, band) if band else None
    worth = teacher.worths(outlook, pace)
    values = teacher.rough_values(outlook, worth, pace)
    pool = sentences_of(course).pool(values, rng, allowed)
    base, typing = teacher.base_values(memory, pool.exercises, pace), teacher.typing_shares(pool.lengths, pace)
    grammar = pool.over_grammar(values) / pool.lengths
    scores = (pool.over_forms(values) / pool.lengths + grammar + base) * typing
    places = shortlist(pool, scores, outlook, pace, SHORTLIST)

    exercises, lengths = pool.exercises[places], pool.lengths[places]
    words, starts = course.gather(exercises)
    forms, owners = memory.skills.form_of_word[words], np.arange(len(exercises)).repeat(lengths)
    mistakes = beliefs.predict(exercises, moment, Format.TRANSLATE, outlook.new[forms] * Help.SHOWN)
    # A form that a sentence repeats is learned once, so its copies share the credit.
    pairs = owners * memory.skills.count + forms
    ordered = np.sort(pairs)
    shares = 1 / (ordered.searchsorted(pairs, "right") - ordered.searchsorted(pairs))
    sentences = np.empty((len(exercises), SENTENCE_FEATURES), np.float32)
    sentences[:, :4] = np.array([base[places], grammar[places], typing[places], 2 / lengths]).T
    sentences[:, 4:] = (
        band is None,
        10 * pace.strain if pace else 0,
        pace.breadth if pace else 0,
        memory.durability.share,
        band.ceiling if band else 1,
        np.log1p(min(memory.answers, 3000)) / 8,
    )
    inputs = {
        "state": beliefs.state[None],
        "embeddings": vectors.sentences(exercises),
        "sentences": sentences,
        "words": _word_features(outlook, forms, worth[forms], shares, mistakes, values[forms]),
        "owners": owners.astype(np.int64),
        "lengths": lengths.astype(np.int64),
    }
    return Offer(outlook, pace, worth, exercises, forms, starts, mistakes, inputs)


def _word_features(
    outlook: Outlook, forms: Ints, worth: Floats, shares: Floats, mistakes: Floats, rough: Floats
) -> Floats:
    records, known = outlook.memory.records.take(forms), outlook.known[forms]
    nights = np.maximum(outlook.moment.day - records["day"], 0) * (records["seen"] > 0)
    counts = [records["seen"], records["missed"], records["days"], records["stability"], nights, 1 / (1.001 - known)]
    return np.concatenate(
        [
            [worth, shares, mistakes, known, np.tanh(rough / 2), outlook.new[forms], records["last_missed"]],
            [nights > 0, records["seen"] > 0, 1 / np.maximum(records["days"], 1)],
            np.log1p(np.minimum(counts, 200)) / 2,
        ],
        dtype=np.float32,
    ).T
