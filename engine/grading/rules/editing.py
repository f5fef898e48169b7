"""Looking at tagged sentences, and making new ones from them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from engine.course.exercise import Word
from engine.grading.sentence import PUNCTUATION, Sentence, punctuation
from engine.language.lexicon import load_lexicon

EDGE = punctuation("")
VERBS = ("VERB", "AUX")
NOUNS = ("NOUN", "PROPN")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def at(sentence: Sentence, place: int) -> Word:
    return sentence[place] if 0 <= place < len(sentence) else EDGE


def value(word: Word, name: str) -> str:
    return _values(word.features).get(name, "")


@cache
def _values(features: tuple[str, ...]) -> dict[str, str]:
    return dict(feature.split("=") for feature in features)


def is_finite(word: Word) -> bool:
    return "VerbForm=Fin" in word.features


def is_break(word: Word) -> bool:
    """Whether it is punctuation that parts clauses, as a hyphen does not."""
    return word.pos == PUNCTUATION and word.text != "-"


@lru_cache(maxsize=4096)
def noted(word: Word, **notes: str) -> Word:
    """Rules keep their own notes among the features, in lower case. An empty note is removed."""
    values = _values(word.features) | notes
    return word._replace(features=tuple(sorted(f"{name}={note}" for name, note in values.items() if note)))


def without_notes(sentence: Sentence) -> Sentence:
    return tuple(word._replace(features=tuple(filter(is_tag, word.features))) for word in sentence)


def is_tag(feature: str) -> bool:
    """Whether a feature is the lexicon's, and not a rule's note."""
    return feature[0].isupper()


def splice(sentence: Sentence, start: int, end: int, *words: Word) -> Sentence:
    return (*sentence[:start], *words, *sentence[end:])


def replace(sentence: Sentence, changes: Mapping[int, Word | None]) -> Iterator[Sentence]:
    """The sentence with some words changed, unless one of them has no such form."""
    words = {place: word for place, word in changes.items() if word}
    if words and len(words) == len(changes):
        yield tuple(map(words.get, range(len(sentence)), sentence))


def clause(sentence: Sentence, place: int) -> tuple[int, int]:
    """The span between the punctuation on either side of a place."""
    start = end = min(max(place, 0), len(sentence))
    while start > 0 and not is_break(sentence[start - 1]):
        start -= 1
    while end < len(sentence) and not is_break(sentence[end]):
        end += 1
    return start, end


def is_question(sentence: Sentence, place: int) -> bool:
    """Whether a place is in a clause that asks, unlike the first of "I'm going, are you?" or "Eres Ana, ¿no?"."""
    for word in sentence[clause(sentence, place)[1] :]:
        if is_finite(word) or (is_break(word) and re.search("[.?!¿]", word.text)):
            return "?" in word.text
    return False


def find(pattern: str, sentence: Sentence) -> Iterator[tuple[int, int]]:
    """The spans of the runs of whole words that match a regular expression.

    In it `#` is a number, `~` an infinitive and `/` punctuation.
    """
    text = _spelled(sentence)
    for match in _compiled(pattern).finditer(text):
        yield text.count(" ", 0, match.start()), text.count(" ", 0, match.end()) + 1


def contains(pattern: str, sentence: Sentence) -> bool:
    return bool(_compiled(pattern).search(_spelled(sentence)))


@lru_cache(maxsize=512)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


@lru_cache(maxsize=8)
def _spelled(sentence: Sentence) -> str:
    return " ".join(map(_symbol, sentence))


def _symbol(word: Word) -> str:
    if "VerbForm=Inf" in word.features:
        return "~"
    return "/" if is_break(word) else "#" if word.pos == "NUM" else word.form


def lower_case(sentence: Sentence) -> Sentence:
    """Takes off the capitals that only open a sentence, so that words can move."""
    return tuple(
        word._replace(text=word.form) if word.text != word.form and _only_opens(sentence, place) else word
        for place, word in enumerate(sentence)
    )


def _only_opens(sentence: Sentence, place: int) -> bool:
    """Whether a capital is due to the word's place, unlike those of "Ana" and "la Tierra"."""
    word, before = sentence[place], at(sentence, place - 1)
    opens = place == 0 or (before.pos == PUNCTUATION and (place == 1 or before.text.strip() not in (",", "-")))
    return opens and word.lemma.islower() and word.text[1:] == word.form[1:]


@lru_cache(maxsize=4096)
def look_up(language: str, form: str, *tags: str) -> Word:
    """The usual reading of a form, among those with some tags. A form that the lexicon lacks has no tags."""
    readings = load_lexicon(language).analyses(form)
    return next((word for word in readings if {word.pos, word.lemma, *word.features}.issuperset(tags)), Word(form))


def phrase(language: str, text: str) -> Sentence:
    return tuple(look_up(language, form) for form in text.split())


@lru_cache(maxsize=4096)
def inflect(language: str, word: Word, **changes: str) -> Word | None:
    """A word with other values of the features that it has."""
    values = _values(word.features)
    if all(values.get(name, new) == new for name, new in changes.items()):
        return word
    return form_of(language, word, [f"{name}={changes.get(name, old)}" for name, old in values.items()])


def form_of(language: str, word: Word, features: Iterable[str]) -> Word | None:
    """The form of a word's lemma that has these features, with the word's dependency and the notes among them."""
    features = tuple(features)
    found = forms_of(language, word.lemma, word.pos, tuple(filter(is_tag, features)))
    if not found:
        return None
    notes = (feature for feature in features if not is_tag(feature))
    return found[0]._replace(dependency=word.dependency, features=(*found[0].features, *notes))


def present_or_conditional(language: str, verb: Word) -> Word | None:
    """The other way to make a request: puedes for podrías, and podrías for puedes."""
    kept = [feature for feature in verb.features if not feature.startswith(("Mood", "Tense"))]
    mood = ["Mood=Ind", "Tense=Pres"] if value(verb, "Mood") == "Cnd" else ["Mood=Cnd"]
    return form_of(language, verb, sorted(kept + mood))


@lru_cache(maxsize=4096)
def forms_of(language: str, lemma: str, pos: str, features: tuple[str, ...]) -> list[Word]:
    kind = () if pos in VERBS else (pos,)
    forms = load_lexicon(language).inflect(lemma, pos, features)
    words = (look_up(language, form, lemma, *kind, *features) for form in forms)
    return [word for word in words if word.lemma and ("Degree=Abs" in word.features) == ("Degree=Abs" in features)]
