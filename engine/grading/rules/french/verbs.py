"""French verbs with their subjects and pronouns, and the tenses that an English prompt allows."""

from collections.abc import Iterator

from engine.course.exercise import Word
from engine.grading.rules.editing import (
    at,
    contains,
    form_of,
    inflect,
    is_finite,
    is_question,
    noted,
    phrase,
    present_or_conditional,
    replace,
    splice,
    value,
)
from engine.grading.rules.english_prompts import FUTURE, LATER, ongoing_stems
from engine.grading.rules.grammar import Prompt
from engine.grading.sentence import Sentence

SUBJECTS = {"je", "tu", "il", "elle", "on", "nous", "vous", "ils", "elles", "ce"}
_CLITICS = {"me", "te", "se", "nous", "vous", "le", "la", "les", "lui", "leur", "y", "en"}
NEGATIONS = {"pas", "plus", "jamais", "rien"}
_CLOSE_ADVERBS = {"bientôt", "toujours", "bien", "tout", "beaucoup", "sûrement", "certainement", "probablement"}
_CLOSE_PHRASES = {("de", "abord"), ("sans", "doute")}
_STATES = {"être", "avoir", "aller", "venir", "pouvoir", "vouloir", "devoir", "savoir", "falloir", "porter", "partir"}
_STATES |= {"rester", "arriver", "oublier", "sentir", "habiter", "vivre"}
_MOODS = {"rêver", "ennuyer", "neiger", "pleuvoir"}
_REQUESTS = "can_you can_i can_we could_you could_i could_we do_you_want"
_NO_PLANS = ("être", "avoir", "faire", "pleuvoir", "pouvoir", "devoir", "savoir")


def finite_verbs(sentence: Sentence) -> list[int]:
    return [place for place, word in enumerate(sentence) if is_finite(word)]


def after_subject(sentence: Sentence, verb: int) -> int:
    """Where the "ne" and the object pronouns before a verb start."""
    start = verb
    while (word := at(sentence, start - 1)).text == "ne" or (word.pos == "PRON" and word.text in _CLITICS):
        is_agreed = word.text in SUBJECTS and value(word, "Person") == value(sentence[verb], "Person")
        is_agreed = is_agreed and value(sentence[verb], "Number") == "Plur"
        before = at(sentence, start - 2)
        if (is_agreed and before.text not in (word.text, "ne")) or before.pos == "ADP":
            break
        start -= 1
    return start


def subject_pronoun(sentence: Sentence, verb: int) -> int | None:
    place = after_subject(sentence, verb) - 1
    return place if at(sentence, place).text in SUBJECTS and sentence[place].pos == "PRON" else None


def other_tenses(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    is_future = prompt.says(FUTURE)
    for place in finite_verbs(sentence):
        verb = sentence[place]
        tense = value(verb, "Tense") if value(verb, "Mood") == "Ind" and not value(verb, "tense") else ""
        is_alone = len(finite_verbs(sentence)) == 1
        if tense == "Pres" and verb.lemma == "aller" and infinitive_after(sentence, place):
            yield from _from_going_to(sentence, place, "Fut") if is_future else ()
            if is_future and prompt.says(LATER) and sentence[infinitive_after(sentence, place)].lemma not in _NO_PLANS:
                yield from _from_going_to(sentence, place, "Pres")
        elif (
            tense == "Fut" and is_future and not contains("quand|lorsque|dès que", sentence[max(0, place - 4) : place])
        ):
            yield from _with_helper(sentence, place, "aller", "")
            if prompt.says(LATER) and is_alone and verb.lemma not in _NO_PLANS:
                yield from _retense(sentence, place, "Pres")
        elif tense == "Pres" and is_alone and not contains("~", sentence) and verb.lemma not in ("être", "avoir"):
            is_ongoing = bool(ongoing_stems(prompt, "Pres"))
            if prompt.says("will 'll") or (is_ongoing and prompt.says(LATER)):
                yield from _with_helper(sentence, place, "aller", "")
                yield from _retense(sentence, place, "Fut")
            elif is_ongoing and verb.lemma not in _STATES and at(sentence, place + 1).text != "déjà":
                yield from _with_helper(sentence, place, "être", "en train de")
        if tense == "Pres" and verb.lemma == "prendre" and prompt.says("having taking getting"):
            yield from _with_helper(sentence, place, "aller", "") if _is_order(sentence, place) else ()
        elif tense == "Imp" and verb.lemma not in _STATES | _MOODS:
            if prompt.says("used_to"):
                yield from _with_helper(sentence, place, "avoir", "le habitude de")
            elif ongoing_stems(prompt, "Imp"):
                yield from _with_helper(sentence, place, "être", "en train de")


def politeness(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """A request or an offer can be in the present or the conditional: tu peux, tu pourrais."""
    for place in finite_verbs(sentence) if prompt.says(_REQUESTS) else ():
        verb = sentence[place]
        if verb.lemma in ("pouvoir", "vouloir") and value(verb, "role") and is_question(sentence, place):
            yield from replace(sentence, {place: present_or_conditional("fr", verb)})


def _is_order(sentence: Sentence, verb: int) -> bool:
    """Whether "I'm having" says what someone has chosen, which French may put in the future."""
    return bool(value(sentence[verb], "role")) and not contains("douche|bain|pause", sentence)


def _retense(sentence: Sentence, place: int, tense: str) -> Iterator[Sentence]:
    is_silent_y = sentence[place].lemma == "aller" and at(sentence, place - 1).text == "y"  # J'irai, never j'y irai.
    if not is_silent_y and (verb := inflect("fr", sentence[place], Tense=tense)):
        yield splice(sentence, place, place + 1, noted(verb, tense="changed"))


def _after_negation(sentence: Sentence, verb: int) -> int:
    """The end of the negation or adverb that stays with the finite verb when there is also an infinitive."""
    first, second = at(sentence, verb + 1).text, at(sentence, verb + 2).text
    if (first, second) in _CLOSE_PHRASES:
        return verb + 3
    return verb + 1 + (first in NEGATIONS or (first in _CLOSE_ADVERBS and second != "le"))


def infinitive_after(sentence: Sentence, verb: int) -> int:
    place = _after_negation(sentence, verb)
    while at(sentence, place).text in _CLITICS:
        place += 1
    return place if value(at(sentence, place), "VerbForm") == "Inf" else 0


def _from_going_to(sentence: Sentence, place: int, tense: str) -> Iterator[Sentence]:
    """Je ne vais pas le faire; je ne le ferai pas."""
    pronouns, main = _after_negation(sentence, place), infinitive_after(sentence, place)
    like = form_of("fr", sentence[main], sentence[place].features)
    if like and (verb := inflect("fr", like, Tense=tense)) and not contains("(et|ou) ~", sentence):
        future = noted(verb, tense="changed")
        yield splice(sentence, place, main + 1, *sentence[pronouns:main], future, *sentence[place + 1 : pronouns])


def _with_helper(sentence: Sentence, place: int, lemma: str, link: str) -> Iterator[Sentence]:
    verb, start, end = sentence[place], after_subject(sentence, place), _after_negation(sentence, place)
    start += sentence[start].text == "ne"
    like = form_of("fr", Word(lemma, lemma, "VERB"), verb.features)
    helper = like if link else like and inflect("fr", like, Tense="Pres")
    infinitive = form_of("fr", verb, ["VerbForm=Inf"])
    if (
        helper
        and infinitive
        and not (link and end > place + 1 and sentence[place + 1].text != "pas")
        and not contains("ce( ne)?", sentence[max(0, place - 2) : place])
    ):
        words = (*sentence[place + 1 : end], *phrase("fr", link), *sentence[start:place], infinitive)
        yield splice(sentence, start, end, noted(helper, tense="changed"), *words)
