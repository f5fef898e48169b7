"""Verb groups: a finite verb with its pronouns and the verbs that it governs, as in "no te lo voy a decir"."""

from functools import lru_cache
from typing import NamedTuple

from engine.course.exercise import Word
from engine.grading.rules.editing import at, is_finite, value, word_set
from engine.grading.sentence import Sentence

CLITICS = frozenset({"me", "te", "se", "nos", "os", "lo", "la", "los", "las", "le", "les"})
# Their subject is the thing liked, and the person is their object.
LIKING = word_set("gustar agradar encantar interesar doler importar molestar apetecer fascinar faltar preocupar")
PREVERBAL = {"no", "nunca", "jamás", "ya", "también", "tampoco", "siempre", "todavía", "aún", "solo", "solamente"}
PREVERBAL |= {"casi", "apenas", "realmente", "normalmente", "únicamente"}
_BEFORE_INFINITIVE = {"poder", "querer", "deber", "saber", "soler", "necesitar", "intentar", "pensar", "preferir"}
_BEFORE_INFINITIVE |= {"desear", "conseguir", "lograr"}
_LINKED = {("ir", "a"), ("tener", "que"), ("acabar", "de"), ("volver", "a"), ("empezar", "a"), ("comenzar", "a")}
_LINKED |= {("venir", "a")}
_BEFORE_GERUND = {"estar", "seguir", "llevar", "continuar"}


class Group(NamedTuple):
    start: int  # Of the pronouns before the finite verb.
    verb: int
    last: int  # The last verb.
    end: int  # After the pronouns attached to it.

    @property
    def has_pronouns(self) -> bool:
        return self.start < self.verb or self.end > self.last + 1


def is_clitic(word: Word) -> bool:
    return word.pos == "PRON" and word.text in CLITICS


def is_attached(word: Word) -> bool:
    return "attached=yes" in word.features


@lru_cache(maxsize=8)
def groups(sentence: Sentence) -> list[Group]:
    found = []
    for verb, word in enumerate(sentence):
        if is_finite(word):
            start = last = verb
            while is_clitic(at(sentence, start - 1)) and not is_attached(sentence[start - 1]):
                start -= 1
            while step := _step_to_next_verb(sentence, last):
                last += step
            end = last + 1
            while is_attached(at(sentence, end)):
                end += 1
            found.append(Group(start, verb, last, end))
    return found


def before_adverbs(sentence: Sentence, group: Group) -> int:
    """Where a group starts, with the "no" and the short adverbs that stand before it."""
    first = group.start
    while at(sentence, first - 1).text in PREVERBAL:
        first -= 1
    return first - 2 if (at(sentence, first - 2).text, at(sentence, first - 1).text) == ("ni", "siquiera") else first


def _step_to_next_verb(sentence: Sentence, place: int) -> int:
    lemma, following = sentence[place].lemma, at(sentence, place + 1)
    if (lemma, following.text) in _LINKED:
        return 2 if value(at(sentence, place + 2), "VerbForm") == "Inf" else 0
    governors = {"Part": {"haber"}, "Ger": _BEFORE_GERUND, "Inf": _BEFORE_INFINITIVE}
    return int(lemma in governors.get(value(following, "VerbForm"), ()))
