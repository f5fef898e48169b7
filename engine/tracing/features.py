"""What the tracer's networks read. Training, the tutor and `hablo predict` all get it from here."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.clock import DAY, Moment
from engine.course.exercise import Word
from engine.tracing import bkt
from engine.tracing.contexts import CONTEXTS, SENTENCE, Contexts, spell
from engine.tracing.memory import Memory
from engine.tracing.observation import Format, Help
from engine.tracing.skills import Skills
from engine.tracing.snapshot import Arrays
from engine.tracing.tally import Tally

DIFFICULTY_BITS = 19
_HISTORY_BITS = 15
_USUAL_ERROR_RATE = 0.14
_FORMATS = {format: np.array([[format == other] for other in Format], np.float32) for format in (*Format, None)}
# The running totals forget this share of themselves with each answer.
_FADING = np.array([0.5, 0.12, 0.02, 0.002])[:, None, None]
_GROUPS = 7


@dataclass(frozen=True, slots=True)
class Reading:
    """Some sentences as they look before the answer."""

    features: Floats  # A row for each word.
    contexts: Contexts
    history: Floats
    evidence: Floats  # How much each word's mark would say: 1 when typed unaided, 0 when in view.
    usual: Floats  # P(mistake) among the real learners of the training data.
    believed: Floats  # P(mistake) by the memory.
    groups: Sequence[Bools]

    def sentence(self, span: slice) -> "Reading":
        evidence, usual, believed = self.evidence[span], self.usual[span], self.believed[span]
        contexts, groups = self.contexts.sentence(span), [group[span] for group in self.groups]
        return Reading(self.features[span], contexts, self.history[:, span], evidence, usual, believed, groups)


class Features:
    """Reads sentences against real learners' difficulty with them, the memory, and this learner's own record.

    A format of None stands for SLAM's exercises, whose format and hints are not on record.
    """

    def __init__(self, memory: Memory, difficulty: Tally) -> None:
        self.memory = memory
        self._difficulty = difficulty  # For each occasion: log(misses / expected misses), and log(tries).
        self._spellings = _spellings_of(memory.skills)
        self._history = Tally(_HISTORY_BITS, 5)  # For each context: tries, misses, surprise, last mark, last step.
        self._totals = np.zeros((len(_FADING), _GROUPS, 4))  # Tries, misses, and the misses usual and believed.
        self._last_sentence = 0

    def read_exercises(self, exercises: Ints, moment: Moment, format: Format, help: Ints) -> Reading:
        course, skills = self.memory.course, self.memory.skills
        rows = skills.of_word.take(course.gather(exercises)[0], axis=0)
        spellings = self._spellings.take(rows[:, 0] - skills.first_form, axis=0)
        return self._read(rows, Contexts.of(spellings, course.lengths[exercises]), moment, format, help)

    def read_words(self, words: Sequence[Word], moment: Moment, format: Format | None, help: Sequence[Help]) -> Reading:
        contexts = Contexts.of(spell(word.form for word in words), np.array([len(words)]))
        return self._read(self.memory.skill_rows(words), contexts, moment, format, np.array(help, np.intp))

    def learn(self, reading: Reading, mistakes: Floats) -> None:
        """Takes the marks of the one sentence in a reading, just before the memory does."""
        marks = np.array([np.ones(len(mistakes)), mistakes, reading.usual, reading.believed]) * reading.evidence
        self._totals = self._totals * (1 - _FADING) + np.array(reading.groups) @ marks.T
        tries, misses, usual, _ = marks
        news = np.empty_like(reading.history)
        news[..., :4] = np.array([tries, misses, misses - usual, 2 * misses - tries]).T
        news[SENTENCE, :, :4] = news[SENTENCE, :, :4].sum(axis=0) / len(mistakes)
        news[..., :3] += reading.history[..., :3]
        news[..., 4] = self.memory.answers + 1
        self._history.put(reading.contexts.keys, news)
        self._last_sentence = int(reading.contexts.keys[SENTENCE, 0])

    def trends(self) -> Floats:
        """How the learner has done lately and in the long run, on words of each group, and against expectation."""
        totals = np.concatenate([self._totals[:, 0], self._totals[-1, 1:]])
        tries, misses = totals[:, :2].T
        surprises = np.log((misses + 1) / (totals[:, 2:].T + 1))
        trends = [np.log1p(tries[3:]) / 4, 2 * misses / (tries + 1), *surprises, [self.memory.level.share]]
        return np.concatenate(trends, dtype=np.float32)

    def save(self) -> Arrays:
        return {**self._history.save(), "totals": self._totals, "last_sentence": np.array(self._last_sentence)}

    def load(self, arrays: Arrays) -> None:
        self._history = Tally.of(_HISTORY_BITS, arrays)
        self._totals = arrays["totals"]
        self._last_sentence = int(arrays["last_sentence"])

    def _read(self, rows: Ints, contexts: Contexts, moment: Moment, format: Format | None, help: Ints) -> Reading:
        memory, slip = self.memory, self.memory.rates.slip
        history = self._history.get(contexts.keys)
        tries, misses, surprise, last_mark, last_step = history.transpose(2, 0, 1)
        met = last_step > 0
        harder, sureness = self._difficulty.get(contexts.occasions(met, self._last_sentence)).transpose(2, 0, 1)
        usual = np.minimum(_USUAL_ERROR_RATE * np.exp(harder[len(CONTEXTS) : -1].sum(axis=0) * 0.6), 0.9)

        records = memory.records.take(rows[:, 0])
        seen = records["seen"] > 0
        form, grammar = memory.recall(records, moment), memory.grammar_known(rows, moment)
        known = form * grammar
        guess = memory.guess(format or Format.TRANSLATE, help)
        evidence = 1 - (guess - memory.rates.guess) / (1 - slip - memory.rates.guess)
        believed = 1 - bkt.p_correct(known, slip, guess)
        nights = (moment.day - records["day"]) * seen
        days_away = (moment.utc - records["time"]) * seen / DAY
        counts = [records["seen"], records["missed"], records["days"], records["stability"], nights, days_away]
        counts += [(memory.answers - records["step"]) * seen, 1 / (1.001 - known)]
        recent = 1 + memory.answers - last_step
        features = np.concatenate(
            [
                [form, grammar, known, believed, evidence, seen, records["last_missed"], help == Help.SHOWN.value],
                np.log1p(np.minimum(np.maximum(counts, 0), 1000)) / 2,
                _FORMATS[format].repeat(len(rows), axis=1),
                contexts.shape,
                [4 * usual],
                harder * 2,
                sureness / 4,
                np.log1p(np.minimum(tries, 200)),
                misses / (tries + 1) * 2,
                surprise / (tries + 2) * 4,
                last_mark,
                met * 2 / np.sqrt(np.sqrt(recent)),
            ],
            dtype=np.float32,
        )
        slept, fresh = nights > 0, seen & (nights <= 0)
        settled, strong = records["days"] > 2, known > 0.8
        groups = [
            np.ones(len(rows), bool),
            ~seen,
            fresh & ~strong,
            strong,
            slept & ~settled,
            slept & settled,
            nights > 6,
        ]
        return Reading(features.T, contexts, history, evidence, usual, believed, groups)


@lru_cache(maxsize=4)
def _spellings_of(skills: Skills) -> Ints:
    return spell(skills.forms)
