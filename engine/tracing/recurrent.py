"""The shipped tracer: a recurrent encoder that takes one step for each answer, and a decoder for any sentence."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Ints
from engine.clock import Moment
from engine.course.course import Course
from engine.course.exercise import Word
from engine.models.bundle import Bundle
from engine.models.embedder import embedder_of
from engine.tracing.features import DIFFICULTY_BITS, Features, Reading
from engine.tracing.memory import Memory
from engine.tracing.observation import Format, Observation
from engine.tracing.snapshot import Arrays, unpack
from engine.tracing.tally import Tally

KIND = "recurrent"
ENCODER, DECODER, DIFFICULTY = "tracer-encoder.onnx", "tracer-decoder.onnx", "tracer-difficulty.bin"


class _Networks:
    """What all learners share."""

    def __init__(self, bundle: Bundle) -> None:
        self.hidden_size: int = bundle.card("tracer").settings["hidden_size"]
        self.encoder = bundle.session("tracer", ENCODER)
        self.decoder = bundle.session("tracer", DECODER)
        self.difficulty = Tally.of(DIFFICULTY_BITS, unpack(bundle.read("tracer", DIFFICULTY)))
        self.embedder = embedder_of(bundle)
        self._vector = lru_cache(maxsize=8192)(lambda form: self.embedder.words([form])[0])

    def vectors(self, words: Sequence[Word]) -> Floats:
        return np.array([self._vector(word.form) for word in words])


_networks_of = lru_cache(maxsize=2)(_Networks)


class _Forecast(NamedTuple):
    """What was read for the last prediction. A simulated learner answers at that same moment, so it serves again."""

    exercises: list[int]
    moment: Moment
    format: Format
    help: Ints
    reading: Reading
    vectors: Floats

    def span_of(self, observation: Observation, course: Course) -> slice | None:
        if (observation.moment, observation.format) != (self.moment, self.format):
            return None
        number = course.find(observation.prompt)
        if number not in self.exercises or course.exercises[number].words != observation.words:
            return None
        start = sum(course.lengths[self.exercises[: self.exercises.index(number)]].tolist())
        span = slice(start, start + len(observation.words))
        return span if tuple(self.help[span].tolist()) == observation.help else None


class RecurrentTracer:
    def __init__(self, memory: Memory, bundle: Bundle) -> None:
        self._networks = _networks_of(bundle)
        self._course = memory.course
        self._features = Features(memory, self._networks.difficulty)
        self._hidden: Floats = np.zeros(self._networks.hidden_size, np.float32)
        self._forecast: _Forecast | None = None

    @property
    def state(self) -> Floats:
        return np.concatenate([self._hidden, self._features.trends()])

    def observe(self, observation: Observation) -> None:
        span = self._forecast and self._forecast.span_of(observation, self._course)
        if self._forecast and span:
            self._encode(self._forecast.reading.sentence(span), self._forecast.vectors[span], observation.mistakes)
        else:
            words, moment = observation.words, observation.moment
            reading = self._features.read_words(words, moment, observation.format, observation.help)
            self._encode(reading, self._networks.vectors(words), observation.mistakes)

    def predict(self, exercises: Ints, moment: Moment, format: Format, help: Ints) -> Floats:
        vectors = self._networks.embedder.of(self._course).words(self._course.gather(exercises)[0])
        reading = self._features.read_exercises(exercises, moment, format, help)
        self._forecast = _Forecast(exercises.tolist(), moment, format, help, reading, vectors)
        return self._decode(reading, vectors)

    def replay(self, observation: Observation, labelled: bool) -> Floats:
        """Predicts an exercise from a SLAM file, and only then takes its marks."""
        reading = self._features.read_words(observation.words, observation.moment, None, observation.help)
        vectors = self._networks.vectors(observation.words)
        predictions = self._decode(reading, vectors)
        if labelled:
            self._encode(reading, vectors, observation.mistakes)
        return predictions

    def save(self) -> Arrays:
        return {"hidden": self._hidden, **self._features.save()}

    def load(self, arrays: Arrays) -> None:
        self._hidden, self._forecast = arrays["hidden"], None
        self._features.load(arrays)

    def _encode(self, reading: Reading, vectors: Floats, mistakes: Sequence[bool]) -> None:
        marks = np.array(mistakes, np.float32)
        inputs = {"hidden": self._hidden, "features": reading.features, "vectors": vectors, "mistakes": marks}
        (self._hidden,) = self._networks.encoder.run(["next_hidden"], inputs)
        self._features.learn(reading, marks)
        self._forecast = None

    def _decode(self, reading: Reading, vectors: Floats) -> Floats:
        inputs = {"state": self.state, "features": reading.features, "vectors": vectors}
        return self._networks.decoder.run(["p_mistake"], inputs | {"spans": reading.contexts.spans})[0]


open_tracer = RecurrentTracer
