"""The other tenses that an English prompt allows."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from engine.course.exercise import Word
from engine.grading.rules.editing import (
    at,
    contains,
    form_of,
    forms_of,
    inflect,
    is_question,
    is_tag,
    look_up,
    noted,
    splice,
    value,
)
from engine.grading.rules.english_prompts import FUTURE, LATER, ongoing_stems
from engine.grading.rules.grammar import Prompt
from engine.grading.rules.spanish.pronouns import clitic_position
from engine.grading.rules.spanish.verbs import LIKING, Group, groups
from engine.grading.sentence import Sentence

_STATES = LIKING | {"ser", "estar", "tener", "haber", "poder", "querer", "saber", "conocer", "deber", "necesitar"}
_NEVER_CONTINUOUS = _STATES | {"ir", "venir", "llevar", "seguir", "soler", "creer", "parecer", "preferir", "acabar"}
_SENSES = {"ver", "oír", "escuchar", "encontrar", "recordar"}
_LONG_AGO = "yesterday last ago when while once then born died"
_BOUNDED = "used when while always for all years every ago often usually never until twice once times because"


def other_tenses(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    for group in groups(sentence):
        verb = sentence[group.verb]
        if value(verb, "tense"):
            continue
        for change in _CHANGES.get((value(verb, "Mood"), value(verb, "Tense")), ()):
            for changed in change(sentence, group, prompt):
                yield changed
                # With the pronouns moved too, as the first step alone may lead away from the typed answer.
                yield from clitic_position(changed, prompt) if group.start < group.verb else ()


def _from_continuous(sentence: Sentence, group: Group, _: Prompt) -> Iterator[Sentence]:
    if sentence[group.verb].lemma == "estar" and value(at(sentence, group.verb + 1), "VerbForm") == "Ger":
        yield from _contract(sentence, group, group.verb + 1)


def _to_continuous(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    verb = sentence[group.verb]
    is_plan = value(verb, "Tense") == "Pres" and prompt.says(LATER)
    if verb.lemma not in _NEVER_CONTINUOUS and not is_plan and _is_ongoing(sentence, group, prompt):
        yield from _expand(sentence, group, prompt, "estar", "Ger")


def _is_ongoing(sentence: Sentence, group: Group, prompt: Prompt) -> bool:
    """Whether the prompt has this verb in -ing. With several verbs, its meaning has to show it."""
    stems = ongoing_stems(prompt, value(sentence[group.verb], "Tense"))
    if len(groups(sentence)) == 1 and not any("VerbForm=Inf" in word.features for word in sentence):
        return bool(stems) and not any(word.pos == "ADJ" and word.meaning.endswith("ing") for word in sentence)
    meanings = re.findall(r"\w+", sentence[group.verb].meaning)
    return any(meaning.startswith(stem[: max(3, len(stem) - 1)]) for stem in stems for meaning in meanings)


def _from_going_to(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    if sentence[group.verb].lemma != "ir" or group.last == group.verb:
        return
    if prompt.says("let's"):
        yield from _lets(sentence, group)
    elif prompt.says(FUTURE):
        yield from _contract(sentence, group, group.verb + 2, Tense="Fut")
        if prompt.says(LATER) and sentence[group.verb + 2].lemma not in _STATES | {"llover", "nevar", "hacer"}:
            yield from _contract(sentence, group, group.verb + 2)


def _lets(sentence: Sentence, group: Group) -> Iterator[Sentence]:
    command = form_of("es", sentence[group.verb + 2], ("Mood=Imp", "Number=Plur", "Person=1", "role=we"))
    if command and group.start == group.verb and not contains("no", sentence):
        yield splice(sentence, group.verb, group.verb + 3, command)


def _from_lets(sentence: Sentence, group: Group, _: Prompt) -> Iterator[Sentence]:
    verb = sentence[group.verb]
    infinitive = form_of("es", verb, ["VerbForm=Inf"])
    if value(verb, "Person") == "1" and verb.lemma != "ir" and infinitive and not contains("no", sentence):
        yield splice(
            sentence, group.verb, group.verb + 1, look_up("es", "vamos", "Mood=Imp"), look_up("es", "a"), infinitive
        )


def _from_present_plan(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    verb = sentence[group.verb]
    if len(groups(sentence)) > 1 or (verb.lemma == "ir" and group.last > group.verb) or verb.lemma in _STATES:
        return
    if prompt.says("will 'll won't") or (
        prompt.says(f"{LATER} today when afternoon evening") and _is_ongoing(sentence, group, prompt)
    ):
        yield from _expand(sentence, group, prompt, "ir", "Inf")
        yield from _retense(sentence, group, Tense="Fut")


def _from_future(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    verb = sentence[group.verb]
    if prompt.says(FUTURE):
        yield from _expand(sentence, group, prompt, "ir", "Inf", Tense="Pres")
    is_promise = value(verb, "Person") == "1" and prompt.says("'ll") and not contains("nunca|siempre|día", sentence)
    if verb.lemma not in _STATES | {"llover", "nevar"} and (prompt.says(LATER) or is_promise):
        yield from _retense(sentence, group, Tense="Pres")


def _from_perfect(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    is_perfect = sentence[group.verb].lemma == "haber" and group.last > group.verb
    if is_perfect and not prompt.says("since for lately") and not _shares_helper(sentence, group):
        yield from _contract(sentence, group, group.verb + 1, Tense="Past")


def _shares_helper(sentence: Sentence, group: Group) -> bool:
    """Whether a second participle hangs on the same "haber", as in "he barrido y fregado"."""
    pairs = pairwise(sentence[group.end :])
    return any(before.pos in ("CCONJ", "PUNCT") and value(word, "VerbForm") == "Part" for before, word in pairs)


def _to_perfect(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    imperfect = any("Tense=Imp" in word.features for word in sentence)
    if (
        (not prompt.says(_LONG_AGO) or prompt.says("minute_ago minutes_ago moment_ago hour_ago"))
        and not imperfect
        and not any(word.text.isdecimal() and len(word.text) == 4 for word in sentence)
    ):
        yield from _expand(sentence, group, prompt, "haber", "Part", Tense="Pres")


def _other_past(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    """English does not say whether "I was tired" or "I couldn't go" was an event or a background."""
    verb = sentence[group.verb]
    is_plain = verb.lemma in ("poder", "gustar", "encantar") or (verb.lemma == "tener" and group.last > group.verb)
    is_mood = verb.lemma == "estar" and value(verb, "role") not in ("", "it") and group.last == group.verb
    if (is_plain or is_mood) and len(groups(sentence)) == 1 and not prompt.says(_BOUNDED):
        yield from _retense(sentence, group, Tense="Imp" if value(verb, "Tense") == "Past" else "Past")


def _used_to(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    if not prompt.says("used_to"):
        return
    if sentence[group.verb].lemma == "soler":
        yield from _contract(sentence, group, group.verb + 1)
    elif not any(word.lemma == "soler" for word in sentence) and not contains(
        "cuando", sentence[group.start - 2 : group.start]
    ):
        yield from _expand(sentence, group, prompt, "soler", "Inf")


def _optional_can(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    """Spanish can leave out the "can" of "I can't see" and of "can you help me?"."""
    verb, main = sentence[group.verb], sentence[group.last]
    is_for_me = any(word.text in ("me", "nos") for word in sentence[group.start : group.end])
    is_request = is_for_me and value(verb, "role") == "you" and prompt.says("can_you could_you")
    is_sensing = main.lemma in _SENSES and prompt.says(
        "can_see can_hear can't_see can't_hear can't_find can't_remember"
    )
    if not (is_request and is_question(sentence, group.verb)) and not is_sensing:
        return
    if verb.lemma == "poder" and group.last == group.verb + 1:
        yield from _contract(sentence, group, group.last)
    elif group.last == group.verb and len(groups(sentence)) == 1 and main.lemma != "poder":
        yield from _expand(sentence, group, prompt, "poder", "Inf")


def _other_subjunctive(sentence: Sentence, group: Group, _: Prompt) -> Iterator[Sentence]:
    """Hablara or hablase."""
    verb = sentence[group.verb]
    tags = tuple(filter(is_tag, verb.features))
    if verb.lemma != "querer" or contains("si|que", sentence[: group.verb]):
        for other in forms_of("es", verb.lemma, verb.pos, tags):
            yield splice(sentence, group.verb, group.verb + 1, verb._replace(text=other.text))


def _retense(sentence: Sentence, group: Group, **changes: str) -> Iterator[Sentence]:
    if verb := _finite(sentence[group.verb], sentence[group.verb], changes):
        yield splice(sentence, group.verb, group.verb + 1, verb)


def _expand(
    sentence: Sentence, group: Group, prompt: Prompt, helper: str, verb_form: str, **changes: str
) -> Iterator[Sentence]:
    """A helper verb takes over the person, and the verb becomes a gerund, participle or infinitive."""
    if not prompt.was_typed(helper):
        return
    verb = sentence[group.verb]
    finite = _finite(verb._replace(lemma=helper), verb, changes)
    main = form_of("es", verb, [f"VerbForm={verb_form}"])
    if finite and main:
        link = [look_up("es", "a")] if helper == "ir" else []
        yield splice(sentence, group.verb, group.verb + 1, finite, *link, main)


def _contract(sentence: Sentence, group: Group, main: int, **changes: str) -> Iterator[Sentence]:
    """The verb at `main` takes over from its helper, and pronouns attached to it move to the front."""
    if verb := _finite(sentence[main], sentence[group.verb], changes):
        end = group.end if main == group.last else main + 1
        pronouns = (noted(word, attached="") for word in sentence[main + 1 : end])
        yield splice(sentence, group.verb, end, *pronouns, verb)


def _finite(main: Word, model: Word, changes: dict[str, str]) -> Word | None:
    """A verb in the person and tense of another. Each verb changes tense only once."""
    like = form_of("es", main, model.features)
    changed = like and inflect("es", like, **changes)
    return changed and noted(changed, tense="changed")


_Change = Callable[[Sentence, Group, Prompt], Iterator[Sentence]]
_CHANGES: dict[tuple[str, str], tuple[_Change, ...]] = {
    ("Ind", "Pres"): (
        _from_continuous,
        _to_continuous,
        _from_going_to,
        _from_present_plan,
        _from_perfect,
        _optional_can,
    ),
    ("Ind", "Fut"): (_from_future,),
    ("Ind", "Past"): (_to_perfect, _other_past),
    ("Ind", "Imp"): (_from_continuous, _to_continuous, _other_past, _used_to),
    ("Sub", "Imp"): (_other_subjunctive,),
    ("Imp", ""): (_from_lets, _from_going_to),
}
