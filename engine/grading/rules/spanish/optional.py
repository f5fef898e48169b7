"""Object pronouns that add nothing to the meaning, so that they can come and go."""

from collections.abc import Iterator

from engine.course.exercise import Word
from engine.grading.rules.editing import at, clause, inflect, is_break, look_up, noted, splice, value, word_set
from engine.grading.rules.grammar import Prompt
from engine.grading.rules.spanish.pronouns import on_either_side
from engine.grading.rules.spanish.verbs import Group, groups
from engine.grading.sentence import Sentence

_GIVING = word_set(
    "dar decir regalar prestar enviar mandar escribir preguntar pedir contar explicar enseñar mostrar devolver vender "
    "ofrecer entregar mentir prometer recomendar"
)
_PEOPLE = word_set("madre padre mamá papá marido mujer hombre bebé familia gente")
_EITHER_WAY = word_set("morir imaginar demorar")
_REFLEXIVES = {"1Sing": "me", "2Sing": "te", "3Sing": "se", "1Plur": "nos", "2Plur": "os", "3Plur": "se"}


@on_either_side
def doubled_receiver(sentence: Sentence, _: Prompt) -> Iterator[Sentence]:
    """Escribo a mi madre, le escribo a mi madre."""
    for group in groups(sentence):
        receiver = _receiver(sentence, group) if sentence[group.last].lemma in _GIVING else None
        if not receiver:
            continue
        text = "les" if value(receiver, "Number") == "Plur" else "le"
        pronouns = [*range(group.start, group.verb), *range(group.last + 1, group.end)]
        if not pronouns:
            yield with_pronoun(sentence, group, look_up("es", text, "PRON"))
        elif [sentence[place].text for place in pronouns] == [text]:
            yield splice(sentence, pronouns[0], pronouns[0] + 1)


def _receiver(sentence: Sentence, group: Group) -> Word | None:
    """The person after "a" and a determiner, in the rest of a group's own clause."""
    for place in range(group.end, clause(sentence, group.verb)[1]):
        word, noun = sentence[place], at(sentence, place + 2)
        if word.pos in ("VERB", "AUX", "SCONJ", "CCONJ"):
            return None
        if word.text == "a" and noun.pos == "NOUN" and at(sentence, place + 1).pos == "DET":
            is_person = noun.lemma in _PEOPLE or all(inflect("es", noun, Gender=gender) for gender in ("Masc", "Fem"))
            has_object = place > group.end or sentence[group.last].lemma not in ("enviar", "mandar")
            return noun if is_person and has_object and at(sentence, place + 3).text != "y" else None
    return None


@on_either_side
def optional_reflexive(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """Como una manzana, me como una manzana."""
    for group in groups(sentence):
        verb = sentence[group.verb]
        may_have_one = sentence[group.last].lemma in _EITHER_WAY or _is_consuming(sentence, group, prompt)
        if may_have_one and not group.has_pronouns:
            yield with_pronoun(sentence, group, reflexive_for(verb))


def reflexive_for(verb: Word) -> Word:
    pronoun = look_up("es", _REFLEXIVES[value(verb, "Person") + value(verb, "Number")], "Reflex=Yes")
    role = value(verb, "role") if value(verb, "role") in ("I", "we", "you") else ""
    return noted(pronoun, role=role, address=value(verb, "address"))


def _is_consuming(sentence: Sentence, group: Group, prompt: Prompt) -> bool:
    """Whether a set amount is eaten or drunk, as the pronoun needs."""
    lemma, following = sentence[group.last].lemma, at(sentence, group.end)
    is_set = following.pos == "NUM" or (following.pos == "DET" and following.lemma in ("uno", "el", "todo", "mi", "tu"))
    is_time = at(sentence, group.end + 1).lemma in ("el", "vez", "día") or is_break(at(sentence, group.end + 1))
    is_taken = lemma == "tomar" and prompt.says("drink* drank coffee tea beer pill* medicine vacation break")
    return is_set and not is_time and (lemma in ("comer", "beber") or is_taken)


def with_pronoun(sentence: Sentence, group: Group, pronoun: Word) -> Sentence:
    if value(sentence[group.verb], "Mood") == "Imp":
        return splice(sentence, group.end, group.end, noted(pronoun, attached="yes"))
    return splice(sentence, group.verb, group.verb, pronoun)
