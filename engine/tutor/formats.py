"""The rule that picks a format from the tracer's predictions: easier for weak words, harder for strong ones."""

from collections.abc import Collection, Sequence

import numpy as np

from engine.arrays import Bools, Floats
from engine.history.answer import Answer
from engine.history.settings import Settings
from engine.tracing.observation import Format

_WEAK = 0.5  # A word this likely to be missed gets a word bank.
_STRONG = 0.25  # A sentence of which a smaller share is expected to be missed may be heard, not read.
_NEW_WHEN_HEARD = 0.25  # The share of its words that may be new, and so in view.
_SHORTEST_BANK = 3
_LISTENING_SHARE = 0.5


def formats_of(settings: Settings) -> set[Format]:
    optional = {Format.BANK: settings.word_bank, Format.CONVERSE: settings.scenes, Format.LISTEN: settings.sound}
    return {Format.TRANSLATE} | {format for format, is_on in optional.items() if is_on}


def choose_format(
    risks: Floats, new: Bools, formats: Collection[Format], recent: Sequence[Answer], rng: np.random.Generator
) -> Format:
    """`risks` are the chances of missing each word when typing it."""
    if Format.TRANSLATE not in formats:
        return next((format for format in (Format.BANK, Format.LISTEN) if format in formats), Format.TRANSLATE)
    has_weak_word = (risks[~new] > _WEAK).any()
    is_strong = not has_weak_word and new.mean() <= _NEW_WHEN_HEARD and risks[~new].mean() < _STRONG
    easier = has_weak_word and len(risks) >= _SHORTEST_BANK
    harder = is_strong and rng.random() < _LISTENING_SHARE
    format = Format.BANK if easier else Format.LISTEN if harder else Format.TRANSLATE
    # Typing from nothing is what builds recall, so it is never more than one question away.
    repeats = bool(recent) and recent[-1].format is format
    return format if format in formats and not repeats else Format.TRANSLATE
