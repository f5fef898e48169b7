"""Other ways to build a Spanish sentence, where more changes than one word."""

from collections.abc import Iterator

from engine.course.exercise import Word
from engine.grading.rules.agreement import gender_at, noun_phrase
from engine.grading.rules.editing import (
    NOUNS,
    at,
    contains,
    find,
    form_of,
    inflect,
    is_question,
    look_up,
    noted,
    present_or_conditional,
    replace,
    splice,
    value,
    word_set,
)
from engine.grading.rules.grammar import Prompt
from engine.grading.rules.order import simple_clause
from engine.grading.rules.spanish.optional import reflexive_for, with_pronoun
from engine.grading.rules.spanish.order import WHEN
from engine.grading.rules.spanish.pronouns import on_either_side
from engine.grading.rules.spanish.roles import subject_noun, subject_pronoun
from engine.grading.rules.spanish.subjects import is_definite
from engine.grading.rules.spanish.verbs import before_adverbs, groups
from engine.grading.sentence import Sentence

_TRANSITIVE = word_set(
    "dejar poner guardar comprar vender pagar lavar limpiar hacer tener ver leer escribir abrir cerrar traer llevar "
    "encontrar perder ahorrar gastar terminar acabar entregar apagar encender arreglar reparar preparar usar sacar "
    "conocer entender comprender recordar olvidar recoger romper pintar cortar enviar mandar cambiar firmar revisar "
    "reservar descargar borrar confirmar resolver ordenar barrer regar mover esconder necesitar querer creer meter"
)
_OWNERS = {"his": "él", "her": "ella", "their": "ellos"}
_REQUESTS = "can_you can_i can_we could_you could_i could_we"
_OBJECTS = {"MascSing": "lo", "FemSing": "la", "MascPlur": "los", "FemPlur": "las"}
_MOOD = (
    r"^((muy|tan|bastante|un poco) )?((cansad|enferm|nervios|content|preocupad|orgullos|emocionad)[oa]s?|triste|feliz)"
)
_SOMEWHERE = (
    r"^(en (el|la|[mts][iu]|casa)|(cerca|lejos|detrás|debajo|encima|enfrente)|a el lado|a la (derecha|izquierda))"
)
# A verb, the pronominal verb for it, the word that follows that, and what must come next.
_PRONOMINAL = (
    ("estar", "sentir", "", _MOOD),
    ("estar", "encontrar", "", f"{_MOOD}|^(muy )?bien /|{_SOMEWHERE}"),
    ("recordar", "acordar", "de", r"^(el|la|[mts][iu]s?|nada)"),
    ("olvidar", "olvidar", "de", r"^(el|la|l[oa]s|[mts][iu]s?|est[ae]|~)"),
    ("escapar", "escapar", "", "^(de|/)"),
)


@on_either_side
def fronted_object(sentence: Sentence, _: Prompt) -> Iterator[Sentence]:
    """Dejo las cajas aquí; las cajas las dejo aquí."""
    for group in groups(sentence):
        verb, main = sentence[group.verb], sentence[group.last]
        if main.lemma not in _TRANSITIVE or group.has_pronouns or value(verb, "role") in ("", "it"):
            continue
        start, end = simple_clause(sentence, group.verb)
        thing = sentence[group.end : _object_end(sentence, group.end, end)]
        if not thing or start != before_adverbs(sentence, group) or value(verb, "Mood") == "Sub":
            continue
        head = next((word for word in thing if word.pos == "NOUN"), thing[0])
        text = _OBJECTS.get(value(head, "Gender") + value(head, "Number")) if head.pos == "NOUN" else "lo"
        if text and not (main.lemma == "tener" and thing[-1].pos == "ADJ"):
            pronoun = noted(look_up("es", text, "PRON"), role="echo")
            rest = with_pronoun(splice(sentence, group.end, group.end + len(thing)), group, pronoun)
            yield splice(rest, start, start, noted(thing[0], fronted="yes"), *thing[1:])


def _object_end(sentence: Sentence, start: int, limit: int) -> int:
    """The end of the whole definite object that starts at a place, or that place if there is none."""
    end = start + (at(sentence, start).text in ("esto", "eso")) + 2 * contains("^lo demás", sentence[start:limit])
    if end == start and at(sentence, start + 1).pos == "NOUN":
        end = max(noun_phrase(sentence, start + 1)) + 1
        if not is_definite(sentence[start:end]) or any(first == start for first, _ in find(WHEN, sentence)):
            return start
    return start if end < limit and sentence[end].text in ("a", "de", "que", "y", "e", "o") else end


def hacer_falta(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """Necesito un lápiz, me hace falta un lápiz."""
    for group in groups(sentence) if prompt.was_typed("falta") else ():
        verb = sentence[group.verb]
        pronouns = [word.text for word in sentence[group.start : group.verb]]
        is_named = subject_pronoun(sentence, group) is not None or subject_noun(sentence, group) is not None
        if verb.lemma != "necesitar" or is_named or at(sentence, group.verb + 1).text == "a":
            continue
        if pronouns and (group.last > group.verb or pronouns[0] not in _OBJECTS.values()):
            continue
        needed = sentence[group.start : group.verb] or sentence[group.verb + 1 :]
        head = next((word for word in needed if word.pos in (*NOUNS, "PRON", "VERB", "AUX", "SCONJ")), Word(""))
        is_plural = value(head, "Number") == "Plur" or (head.pos == "NOUN" and contains("y", needed))
        like = form_of("es", Word("hacer", "hacer", "VERB"), noted(verb, role="", address="").features)
        if like and (hace := inflect("es", like, Person="3", Number="Plur" if is_plural else "Sing")):
            yield splice(sentence, group.start, group.verb + 1, _receiver(verb), hace, look_up("es", "falta", "NOUN"))


def _receiver(verb: Word) -> Word:
    """The indirect object pronoun for a verb's subject."""
    pronoun = reflexive_for(verb)
    text = pronoun.text if pronoun.text != "se" else "les" if value(verb, "Number") == "Plur" else "le"
    return noted(look_up("es", text, "PRON"), role=value(pronoun, "role"), address=value(verb, "address"))


@on_either_side
def pronominal_verbs(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """Estoy cansado, me siento cansado; no recuerdo tu nombre, no me acuerdo de tu nombre."""
    for group in groups(sentence):
        main = sentence[group.last]
        for old, lemma, link, following in _PRONOMINAL:
            if main.lemma != old or group.has_pronouns or not prompt.was_typed(lemma):
                continue
            if lemma == "encontrar" and value(main, "Tense") not in ("Pres", "Imp"):  # Or it may mean "to meet".
                continue
            new = form_of("es", Word(lemma, lemma, "VERB"), main.features)
            if new and contains(following, sentence[group.end :]):
                changed = splice(sentence, group.last, group.end, new, *[look_up("es", link, "ADP")] * bool(link))
                yield with_pronoun(changed, group, reflexive_for(sentence[group.verb]))


def volver_a(sentence: Sentence, _: Prompt) -> Iterator[Sentence]:
    """No lo hagas otra vez, no lo vuelvas a hacer."""
    for start, end in find("otra vez|de nuevo", sentence) if len(groups(sentence)) == 1 else ():
        rest = splice(sentence, start, end)
        (group,) = groups(rest)
        main = rest[group.last]
        again = form_of("es", Word("volver", "volver", "VERB"), main.features)
        if again and main.lemma != "volver" and (infinitive := form_of("es", main, ["VerbForm=Inf"])):
            yield splice(rest, group.last, group.last + 1, again, look_up("es", "a"), infinitive)


def superlatives(sentence: Sentence, _: Prompt) -> Iterator[Sentence]:
    """Muy rica, riquísima."""
    for place, end in find("muy \\w+", sentence):
        word = sentence[end - 1]
        gender = word.pos == "ADJ" and (value(word, "Gender") or gender_at(sentence, end - 1))
        if gender and (strongest := form_of("es", word, noted(word, Degree="Abs", Gender=gender).features)):
            yield splice(sentence, place, end, strongest)


def owner_after(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """Su casa, la casa de ella."""
    for place, _end in find("sus?", sentence):
        noun = at(sentence, place + 1)
        if noun.pos != "NOUN" or prompt.says("your its") or any(word.pos == "VERB" for word in sentence[:place]):
            continue
        end = max(noun_phrase(sentence, place + 1)) + 1
        article = inflect("es", look_up("es", "el", "DET"), Gender=value(noun, "Gender"), Number=value(noun, "Number"))
        for english, text in _OWNERS.items():
            if article and prompt.says(english) and at(sentence, end).text != "de":
                words = (article, *sentence[place + 1 : end], look_up("es", "de"), look_up("es", text, "PRON"))
                yield splice(sentence, place, end, *words)


def polite_requests(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """¿Puedes venir? ¿Podrías venir?"""
    for group in groups(sentence) if prompt.says(_REQUESTS) else ():
        verb = sentence[group.verb]
        is_request = verb.lemma == "poder" and value(verb, "role") and is_question(sentence, group.verb)
        if is_request and sentence[group.last].lemma not in ("ver", "oír", "nadar"):
            yield from replace(sentence, {group.verb: present_or_conditional("es", verb)})


RULES = (fronted_object, hacer_falta, pronominal_verbs, volver_a, superlatives)
PROMPTED_RULES = (owner_after, polite_requests)
