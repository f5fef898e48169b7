"""English verb groups: their subjects, and how to put them in another tense."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.course.exercise import Word
from engine.grading.rules.editing import (
    NOUNS,
    VERBS,
    at,
    contains,
    form_of,
    forms_of,
    is_finite,
    is_tag,
    look_up,
    noted,
    phrase,
    splice,
    value,
)
from engine.grading.rules.grammar import Prompt
from engine.grading.rules.order import simple_clause
from engine.grading.sentence import Sentence


class Tense(NamedTuple):
    """A helper verb, its tense, the words that link it to the main verb, and that verb's form."""

    helper: str
    time: str
    link: str = ""
    form: str = "Inf"


PRESENT, PAST, WILL = Tense("do", "Pres"), Tense("do", "Past"), Tense("will", "")
CONTINUOUS, PAST_CONTINUOUS = Tense("be", "Pres", form="Ger"), Tense("be", "Past", form="Ger")
GOING_TO, PERFECT = Tense("be", "Pres", "going to"), Tense("have", "Pres", form="Part")
WILL_BE = Tense("will", "", "be", "Ger")
USED_TO, WOULD = Tense("do", "Past", "used to"), Tense("would", "")


class Group(NamedTuple):
    verb: int  # The finite verb, which may be the main one too.
    link: int  # Where "going to" or "used to" starts, or else the main verb.
    main: int
    tense: Tense
    subject: Word | None
    is_inverted: bool


@lru_cache(maxsize=8)
def groups(sentence: Sentence) -> list[Group]:
    return [_group(sentence, place) for place, word in enumerate(sentence) if is_finite(word)]


def _group(sentence: Sentence, verb: int) -> Group:
    start, end = simple_clause(sentence, verb)
    finite = sentence[verb]
    following = next((place for place in range(verb + 1, end) if sentence[place].pos in VERBS), end)
    after_verbs = max([start, *(place + 1 for place in range(start, verb) if sentence[place].pos in VERBS)])
    before = _subject(sentence[after_verbs:verb])
    asked = (not before and after_verbs == start) or any(
        "PronType=Int" in word.features for word in sentence[start:verb]
    )
    after = (
        _subject(sentence[verb + 1 : following][: 4 if following < end else 2])
        if asked and finite.pos == "AUX"
        else None
    )
    between = sentence[verb + 1 : following]
    is_near = bool(after) or all((word.pos == "ADV" and word.text != "late") or word.text == "not" for word in between)
    helps = finite.pos == "AUX" and following < end and is_near and not is_finite(sentence[following])
    link = main = following if helps else verb
    tense = Tense(
        finite.lemma if helps else "do",
        value(finite, "Tense"),
        form=value(sentence[main], "VerbForm") if helps else "Inf",
    )
    if sentence[link].text in ("going", "used", "use") and contains("^\\S+ to ~", sentence[link : link + 3]):
        main, tense = link + 2, tense._replace(link=f"{sentence[link].text} to", form="Inf")
    return Group(verb, link, main, tense, after or before, bool(after))


def _subject(words: Sentence) -> Word | None:
    """The pronoun nearest the verb, or else the first noun that follows no preposition."""
    pronouns = [word for word in words if "Case=Nom" in word.features or word.text == "there"]
    if pronouns:
        return pronouns[-1]
    for place, word in enumerate(words):
        if word.pos == "ADP" or word.text == "and":
            return None
        is_head = word.pos in (*NOUNS, "PRON") and at(words, place + 1).pos not in NOUNS
        if is_head and word.text != "what" and "Poss=Yes" not in word.features:
            return look_up("en", "they") if at(words, place + 1).text == "and" else word
    return None


def finite_form(verb: Word, time: str, subject: Word) -> Word | None:
    """A verb that agrees with a subject. Modal verbs have no time."""
    is_plural = value(subject, "Number") == "Plur" or subject.text == "you"
    if not time:
        return look_up("en", verb.lemma, "AUX")
    if verb.lemma == "be":
        present = "am" if subject.form == "i" else "are" if is_plural else "is"
        return look_up("en", present if time == "Pres" else "were" if is_plural else "was")
    third = ["Person=3"] if time == "Pres" and not is_plural and subject.form != "i" else []
    found = form_of("en", verb, [f"Tense={time}", *third, "VerbForm=Fin"])
    return found and found._replace(pos=verb.pos)


def retense(sentence: Sentence, group: Group, tense: Tense) -> Iterator[Sentence]:
    verb, link, place, old, subject, is_inverted = group
    if subject and subject.text == "there":  # The verb agrees with what there is.
        nouns = (word for word in sentence[place:] if word.pos in NOUNS)
        subject = next(nouns, subject) if tense in (WILL, GOING_TO) else None
    if not subject or tense == old or _is_shared(sentence, group):
        return
    is_simple = tense.helper == "do" and not is_inverted and at(sentence, verb + 1).text != "not"
    helper = finite_form(look_up("en", tense.helper, "AUX"), tense.time, subject)
    main = form_of("en", sentence[place], [f"VerbForm={tense.form}"])
    if is_simple and not tense.link:
        main = finite_form(sentence[place], tense.time, subject)
    if not helper or not main or (tense == USED_TO and not is_simple):
        return
    words = splice(sentence, link, place + 1, *phrase("en", tense.link), noted(main, tense="changed"))
    if verb < link:
        yield splice(words, verb, verb + 1, *[helper] * (not is_simple))
    else:
        while at(words, verb - 1).pos == "ADV":
            verb -= 1
        yield splice(words, verb, verb, *[helper] * (not is_simple))


def _is_shared(sentence: Sentence, group: Group) -> bool:
    """Whether a second verb hangs on the same helper, as in "they are singing and dancing"."""
    return any(
        word.pos == "CCONJ" and at(sentence, place + 1).pos in VERBS
        for place, word in enumerate(sentence[group.main :], group.main)
    ) or contains(r"/ \w+ not (i|you|he|she|it|we|they) /", sentence)


def other_spellings(sentence: Sentence, _: Prompt) -> Iterator[Sentence]:
    """Burned or burnt, traveling or travelling."""
    for place, word in enumerate(sentence):
        if word.pos == "VERB" and word.text.endswith(("ed", "t", "ling")) and word.lemma not in ("lie", "get"):
            tags = tuple(filter(is_tag, word.features))
            others = (form for form in forms_of("en", word.lemma, word.pos, tags) if form.features == tags)
            yield from (splice(sentence, place, place + 1, other) for other in others if other.text != word.text)


def have_got(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    for group in groups(sentence):
        following = at(sentence, group.main + 1)
        if (
            group.tense == PRESENT
            and sentence[group.main].lemma == "have"
            and prompt.says("teng* tien* tenemos tenéis")
        ) and (following.pos in ("DET", "NUM", "NOUN", "PRON", "ADJ", "ADV") or following.text == "to"):
            got = splice(sentence, group.main, group.main + 1, look_up("en", "got", "VerbForm=Part"))
            for new in retense(got, group, PERFECT):
                yield tuple(word._replace(text="got") if word.text == "gotten" else word for word in new)


def would_like(sentence: Sentence, _: Prompt) -> Iterator[Sentence]:
    """I want a coffee, I would like a coffee."""
    for group in groups(sentence):
        is_polite = group.subject and group.subject.text in ("I", "we", "you") and not contains("not|why|if", sentence)
        if group.tense == PRESENT and sentence[group.main].lemma == "want" and is_polite:
            like = splice(sentence, group.main, group.main + 1, look_up("en", "like", "VERB"))
            yield from retense(like, group, WOULD)
