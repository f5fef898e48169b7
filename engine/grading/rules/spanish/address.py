"""Tú, vos, usted, vosotros and ustedes, with everything that agrees with them."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.course.exercise import Word
from engine.grading.rules.agreement import loose_words, owner, predicates, with_phrases
from engine.grading.rules.editing import (
    VERBS,
    at,
    contains,
    inflect,
    is_finite,
    look_up,
    noted,
    replace,
    splice,
    value,
    word_set,
)
from engine.grading.rules.gender import is_addressed
from engine.grading.rules.grammar import Prompt
from engine.grading.rules.spanish.roles import SUBJECTS, host
from engine.grading.rules.spanish.verbs import LIKING, groups, is_attached, is_clitic
from engine.grading.sentence import Sentence


class Address(NamedTuple):
    pronoun: str
    person: str
    number: str
    clitic: str
    possessive: str
    owned: str


TU = Address("tú", "2", "Sing", "te", "tu", "tuyo")
VOS = TU._replace(pronoun="vos")
USTED = Address("usted", "3", "Sing", "le", "su", "suyo")
VOSOTROS = Address("vosotros", "2", "Plur", "os", "vuestro", "vuestro")
USTEDES = Address("ustedes", "3", "Plur", "les", "su", "suyo")

# Their object is direct, so "te" may become "lo" or "la" as well as "le".
_DIRECT = word_set(
    "ver querer amar ayudar llamar esperar conocer invitar oír escuchar entender comprender necesitar extrañar buscar "
    "llevar acompañar visitar echar odiar mirar encontrar recoger creer perdonar molestar despertar presentar "
    "olvidar recordar abrazar besar seguir admirar respetar atender"
)
_REFLEXIVE = word_set(
    "ir lavar levantar acostar duchar quedar sentar poner preocupar casar vestir dormir relajar cuidar sentir divertir "
    "mudar probar quitar acordar olvidar bañar cepillar afeitar"
)


def other_address(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    roles = [value(word, "role") for word in sentence]
    if "you" not in roles or "unclear" in roles or not all(word.pos for word in sentence):
        return
    if any(value(word, "address") for word in sentence):
        return
    places = [place for place, role in enumerate(roles) if role == "you"]
    old = _current(sentence, places, prompt)
    for new in _allowed(sentence, old, prompt):
        if new != old:
            yield from _readdress(sentence, places, old, new)


def _current(sentence: Sentence, places: list[int], prompt: Prompt) -> Address:
    words = [sentence[place] for place in places]
    is_formal = any(value(word, "Person") == "3" or "Polite=Form" in word.features for word in words)
    counted = [word for word in words if "Poss=Yes" not in word.features and value(word, "Number")]
    is_plural = value(counted[0], "Number") == "Plur" if counted else "plural" in prompt.cues
    if is_formal:
        return USTEDES if is_plural else USTED
    return VOSOTROS if is_plural or words[0].lemma == "vuestro" else TU


def _allowed(sentence: Sentence, old: Address, prompt: Prompt) -> list[Address]:
    addresses = [TU, VOS, USTED, VOSOTROS, USTEDES]
    if "formal" in prompt.cues or prompt.says("sir ma'am madam mr mrs ms"):
        addresses = [USTED, USTEDES]
    elif "informal" in prompt.cues:
        addresses.remove(USTED)
    is_one = "singular" in prompt.cues or prompt.says("yourself") or is_addressed(sentence)
    if old.number == "Plur" or is_one or contains(r"(quién|cuál) (eres|es usted)|tú y|y tú \w+mos", sentence):
        return [address for address in addresses if address.number == old.number]
    return addresses


def _readdress(sentence: Sentence, places: list[int], old: Address, new: Address) -> Iterator[Sentence]:
    changes = {place: _converted(sentence, place, new) for place in places}
    if new.number != old.number:
        described = _plural_predicates(sentence)
        if described is None:
            return
        changes |= {place: inflect("es", sentence[place], Number="Plur") for place in described}
        if new == VOSOTROS and any(value(sentence[place], "Gender") == "Fem" for place in described):
            changes |= {n: look_up("es", "vosotras") for n, word in changes.items() if word and word.text == "vosotros"}
    for place in places:
        if word := changes[place]:
            changes[place] = noted(word, role="you", address=new.pronoun, attached=value(sentence[place], "attached"))
    for changed in replace(sentence, changes):
        yield _with_con(sentence, changed)
        direct = [place for place in places if changed[place].text in ("le", "les") and _is_direct(changed, place)]
        for stem in ("lo", "la") if direct else ():
            pronoun = look_up("es", stem + "s" * (new.number == "Plur"), "PRON")
            notes = {
                place: noted(pronoun, role="you", address=new.pronoun, attached=value(changed[place], "attached"))
                for place in direct
            }
            yield from (_with_con(sentence, version) for version in replace(changed, notes))


def _with_con(old: Sentence, new: Sentence) -> Sentence:
    """ "Contigo" is one word, and "con usted" is two."""
    for place in reversed(range(len(new))):
        if old[place].text == "contigo":
            new = splice(new, place, place, look_up("es", "con"))
        elif new[place].text == "ti" and at(new, place - 1).text == "con":
            new = splice(new, place - 1, place + 1, noted(look_up("es", "contigo"), address="tú"))
    return new


def _plural_predicates(sentence: Sentence) -> set[int] | None:
    """What turns plural along with "you", or None where it is unclear."""
    said = predicates(sentence, "you")
    for place in set(loose_words(sentence)) - set(said):
        verb = owner(sentence, place)
        if sentence[place].pos == "ADJ" and at(sentence, verb - 1).text == "te":
            return None
    places = with_phrases(sentence, said)
    return None if any(sentence[n].pos == "PROPN" or sentence[n].lemma == "uno" for n in places) else places


def _converted(sentence: Sentence, place: int, new: Address) -> Word | None:
    word = sentence[place]
    if is_finite(word):
        lacks_form = new == VOS and word.lemma == "ir" and value(word, "Mood") == "Imp"
        return None if lacks_form else inflect("es", word, Person=new.person, Number=new.number)
    if is_clitic(word):
        is_se = new.person == "3" and _is_reflexive(sentence, place)
        return look_up("es", "se", "Reflex=Yes") if is_se else look_up("es", new.clitic, "PRON")
    if "Poss=Yes" in word.features:
        lemma = new.possessive if word.pos == "DET" else new.owned
        noun = word if word.pos == "PRON" else next((w for w in sentence[place:] if w.pos == "NOUN"), word)
        possessive = look_up("es", lemma, word.pos)
        return inflect("es", possessive, Number=value(word, "Number"), Gender=value(noun, "Gender"))
    governed = word.text in ("ti", "contigo") or (word.text in SUBJECTS and at(sentence, place - 1).pos == "ADP")
    return look_up("es", "ti" if governed and new == TU else new.pronoun, "PRON")


def _is_reflexive(sentence: Sentence, place: int) -> bool:
    verb = at(sentence, host(sentence, place))
    if value(verb, "role") == "you":
        return True
    in_group = any(group.start <= place < group.end for group in groups(sentence))
    return not in_group and at(sentence, place - 1).lemma in _REFLEXIVE


def _is_direct(sentence: Sentence, place: int) -> bool:
    if is_attached(sentence[place]):
        verb = place - 1
    else:
        verb = next((group.last for group in groups(sentence) if group.start <= place < group.verb), -1)
    after = at(sentence, max(verb, place) + 1)
    has_object = after.pos in ("DET", "NOUN", "NUM", "SCONJ") or is_clitic(at(sentence, place + 1))
    main = at(sentence, verb)
    is_time = after.text in ("esta", "el", "mañana", "todos") and main.lemma in ("ver", "llamar", "esperar")
    return main.pos in VERBS and main.lemma in _DIRECT - LIKING and (is_time or not has_object)
