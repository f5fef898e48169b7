"""The other gender, where an English prompt leaves it open."""

from collections.abc import Iterator

from engine.course.exercise import Word
from engine.grading.rules.agreement import (
    agree,
    agreeing_with,
    is_governed,
    loose_words,
    noun_phrase,
    predicates,
    with_phrases,
)
from engine.grading.rules.editing import NOUNS, at, inflect, is_break, look_up, replace, value, word_set
from engine.grading.rules.grammar import Prompt
from engine.grading.sentence import Sentence

_OTHER = {"Masc": "Fem", "Fem": "Masc"}
_PRONOUNS = {"nosotros": "nosotras", "vosotros": "vosotras", "ellos": "ellas", "ils": "elles", "il": "elle"}
_PRONOUNS |= {feminine: masculine for masculine, feminine in _PRONOUNS.items()}
_ENGLISH_SHOWS_GENDER = (
    "hijo hermano abuelo tío sobrino nieto esposo novio señor suegro cuñado rey actor héroe dios príncipe fils "
    "marido mari époux copain acteur"
)
_GENDERED = "he she him her his hers himself herself waitress* waiter* hostess* lady ladies policewom* policem* "
_GENDERED += "businesswom* businessm* salesm* saleswom* landlady landlord"
_TITLES = word_set(
    "señor señora señorita mamá papá abuelo abuela hijo hija amigo amiga cariño doctor doctora profesor profesora "
    "monsieur madame maman papa docteur chéri"
)
_YOUNG = ("niño", "chico", "muchacho")
_ABOUT_THE_SITUATION = {"cierto", "nublado", "soleado", "despejado", "necesario", "obvio", "prohibido", "claro"}
_ABOUT_THE_SITUATION |= {"oscuro", "permitido", "temprano", "justo", "seguro", "raro", "extraño", "prohibir"}


def either_gender(language: str, sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    if prompt.cues & {"male", "female"} or not all(word.pos for word in sentence):
        return
    roles = {"I", "you", *(value(word, "role") for word in sentence)} - {"", "he", "she", "unclear", "echo"}
    if loose_words(sentence) or any(word.pos == "AUX" or word.text in _PRONOUNS for word in sentence):
        for role in sorted(roles):
            yield from _regender_role(language, sentence, role, prompt)
    for place, word in enumerate(sentence):
        if (
            word.pos == "NOUN" != at(sentence, place - 1).pos
            and _is_open(language, word, prompt)
            and not prompt.says(_GENDERED)
        ):
            yield from _regender_noun(language, sentence, place)


def is_addressed(sentence: Sentence) -> bool:
    """Whether the sentence calls one person by a name or a title, as in "Are you ready, Ana?"."""
    return any(
        (word.pos == "PROPN" or word.text in _TITLES)
        and (is_break(at(sentence, place - 1)) or at(sentence, place - 1).text in _TITLES)
        and is_break(at(sentence, place + 1))
        for place, word in enumerate(sentence)
    )


def _regender_role(language: str, sentence: Sentence, role: str, prompt: Prompt) -> Iterator[Sentence]:
    said = predicates(sentence, role)
    nouns = [sentence[place] for place in said if sentence[place].pos in NOUNS]
    if any(noun.pos == "PROPN" or _is_fixed(language, noun, prompt) for noun in nouns):
        return
    if (role == "you" and is_addressed(sentence)) or any(sentence[place].lemma == "embarazado" for place in said):
        return
    if (role == "it" and nouns) or not _is_unnamed(sentence, role, said, prompt):
        return
    people = [place for place in said if sentence[place].pos != "NOUN" or _is_open(language, sentence[place], prompt)]
    pronouns = [n for n, word in enumerate(sentence) if word.text in _PRONOUNS and value(word, "role") == role]
    places = with_phrases(sentence, people)
    genders = {value(sentence[place], "Gender") for place in (*places, *pronouns)} - {""}
    if len(genders) == 1 and genders <= _OTHER.keys():  # The neuter "lo" has no other gender.
        changes = {place: inflect(language, sentence[place], Gender=_OTHER[min(genders)]) for place in places}
        yield from replace(sentence, changes | {place: _other_pronoun(language, sentence[place]) for place in pronouns})


def _is_unnamed(sentence: Sentence, role: str, said: list[int], prompt: Prompt) -> bool:
    """Whether nothing in the sentence says what "it" or "they" stands for."""
    if role not in ("it", "they"):
        return True
    first = next(place for place, word in enumerate(sentence) if value(word, "role") == role)
    if role == "they":
        return not any(word.pos in NOUNS for word in sentence[:first])
    situation = any(word.lemma in _ABOUT_THE_SITUATION or "VerbForm=Inf" in word.features for word in sentence)
    alone = not any(word.pos in (*NOUNS, "SCONJ") or word.lemma in ("ce", "eso", "esto", "todo") for word in sentence)
    return (
        bool(said)
        and alone
        and sentence[first].pos in ("AUX", "PRON")
        and not situation
        and not prompt.says("that this")
    )


def _regender_noun(language: str, sentence: Sentence, head: int) -> Iterator[Sentence]:
    phrase = noun_phrase(sentence, head)
    beside = (at(sentence, min(phrase) - 1), at(sentence, max(phrase) + 1))
    if any(word.pos == "PROPN" for word in beside) or any(word.lemma in ("llamar", "appeler") for word in sentence):
        return
    if any(word.lemma in ("ser", "être") for word in sentence) and not _is_only_person(sentence, head):
        return
    gender = _OTHER.get(value(sentence[head], "Gender"))
    if gender and (places := agreeing_with(sentence, head)):
        yield from agree(language, sentence, places, Gender=gender)


def _is_only_person(sentence: Sentence, head: int) -> bool:
    """Whether "to be" equates the noun with no other person, whose gender it would have to share."""
    if any(head in predicates(sentence, role) for role in ("I", "you", "we", "they")):
        return False
    others = (place for place, word in enumerate(sentence) if word.pos in NOUNS and place != head)
    return is_governed(sentence, head) or all(is_governed(sentence, place) for place in others)


def _is_open(language: str, noun: Word, prompt: Prompt) -> bool:
    other = _OTHER.get(value(noun, "Gender"))
    return bool(other and not _is_fixed(language, noun, prompt) and inflect(language, noun, Gender=other))


def _is_fixed(language: str, noun: Word, prompt: Prompt) -> bool:
    if noun.lemma in _YOUNG:
        return prompt.says("boy* girl* guy* children kids") or "Number=Plur" in noun.features
    if noun.lemma == "policía":  # La policía is the force, and el policía one officer.
        return not prompt.says("officer* cop cops")
    people = ("hombre", "mujer", "madre", "padre", "mamá", "papá", "homme", "femme", "mère", "père", "frère", "sœur")
    return noun.lemma in (*_ENGLISH_SHOWS_GENDER.split(), *people, "fille", "garçon") or prompt.says("waitress waiter")


def _other_pronoun(language: str, pronoun: Word) -> Word:
    other = look_up(language, _PRONOUNS[pronoun.text], "PRON")
    return other._replace(features=(*other.features, f"role={value(pronoun, 'role')}"))
