"""What the phraser is told, and what it says."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.tracing.observation import Format

RECENT_TURNS = 99  # With the turn being worded, they make the window of 100 in which repeats are limited.


class Outcome(StrEnum):
    CORRECT = "correct"
    ALMOST = "almost"
    WRONG = "wrong"
    GAVE_UP = "gave-up"
    SKIPPED = "skipped"  # Nothing to react to, as after a skip or an undo.


@dataclass(frozen=True, slots=True)
class Reply:
    """The learner's last turn."""

    outcome: Outcome
    typed: str = ""
    pos: str = ""  # Of the word that was missed or, if correct, of one missed before that stuck this time.


@dataclass(frozen=True, slots=True)
class Situation:
    prompt: str
    answer: str
    english: str  # Whichever of the two is in English, or empty if neither is.
    language: str
    format: Format = Format.TRANSLATE
    accepted: str = ""  # The other accepted answers, in any notation. Their words are kept secret too.
    reply: Reply | None = None  # None on the first turn of a sitting, which gets a greeting.
    difficulty: float = 0.2  # The tracer's mean probability of a mistake on the sentence's words.
    has_new_words: bool = False
    strength: float = 0.0  # From 0, a beginner, to 1, someone who knows the whole course.
    recent: Sequence[str] = ()  # The `talk` of the last RECENT_TURNS wordings, oldest first.


@dataclass(frozen=True, slots=True)
class Wording:
    reaction: str
    lead_in: str

    @property
    def talk(self) -> str:
        """The tutor's own words, which go on the line above the sentence."""
        return f"{self.reaction} {self.lead_in}".strip()
