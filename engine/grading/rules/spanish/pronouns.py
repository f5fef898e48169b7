"""Subject pronouns that come and go, and object pronouns that move."""

from collections.abc import Iterator, Sequence
from functools import wraps

from engine.course.exercise import Word
from engine.grading.rules.agreement import loose_words, predicates, with_phrases
from engine.grading.rules.editing import (
    NOUNS,
    VERBS,
    at,
    clause,
    contains,
    is_break,
    is_question,
    look_up,
    noted,
    splice,
    value,
    word_set,
)
from engine.grading.rules.grammar import Prompt, Rule
from engine.grading.rules.spanish.roles import OTHERS, subject_pronoun
from engine.grading.rules.spanish.verbs import LIKING, PREVERBAL, Group, before_adverbs, groups, is_attached, is_clitic
from engine.grading.sentence import Sentence

_PRONOUNS = {
    ("I", "1", "Sing"): ("yo",),
    ("we", "1", "Plur"): ("nosotros", "nosotras"),
    ("you", "2", "Sing"): ("tú",),
    ("you", "2", "Plur"): ("vosotros", "vosotras"),
    ("you", "3", "Sing"): ("usted",),
    ("you", "3", "Plur"): ("ustedes",),
    ("he", "3", "Sing"): ("él",),
    ("she", "3", "Sing"): ("ella",),
    ("they", "3", "Plur"): ("ellos", "ellas"),
}
_BEFORE_VERB_ONLY = (PREVERBAL | {"ni", "siquiera"}) - {"normalmente"}
_STRESSED = {"me": ("mí",), "te": ("ti",), "nos": ("nosotros", "nosotras"), "os": ("vosotros", "vosotras")}
# The English for each, as the subject of "like" and as an object.
_STRESSED_THIRD = {"él": ("he", "him"), "ella": ("she", "her"), "ellos": ("they", "them"), "ellas": ("they", "them")}
_THIRD_CLITICS = {"le": ("él", "ella"), "les": ("ellos", "ellas"), "lo": ("él",), "la": ("ella",)}
_ABOUT_A_FACT = word_set(
    "saber sentir creer intentar decir pensar ser estar hacer pasar prometer dudar entender comprender suponer "
    "esperar imaginar lograr conseguir jurar agradecer merecer preguntar lamentar explicar contar olvidar recordar "
    "negar admitir reconocer averiguar"
)


def subject_pronouns(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    for group in groups(sentence):
        place = subject_pronoun(sentence, group)
        if place is None:
            yield from _add_subject(sentence, group, prompt)
        elif _is_spare(sentence, group, place):
            yield (without := splice(sentence, place, place + 1))
            moved = next(other for other in groups(without) if other.verb in (group.verb, group.verb - 1))
            yield from (splice(without, new, new, sentence[place]) for new in subject_places(without, moved))


def subject_places(sentence: Sentence, group: Group) -> set[int]:
    start, end = clause(sentence, group.verb)
    first = before_adverbs(sentence, group)
    after = {group.end} if sentence[group.last].lemma != "ser" or group.end < end else set()
    if group.last > group.verb and sentence[group.verb].lemma != "haber":
        after.add(group.verb + 1)
    if value(sentence[group.verb], "Mood") == "Imp":
        return after
    start = max([start, *(other.end for other in groups(sentence) if other.verb < group.verb)])
    asked = [n for n in range(start, first) if "PronType=Int" in sentence[n].features]
    if asked and not contains("por qué", sentence[start:first]):
        is_direct = len(groups(sentence)) == 1 and is_question(sentence, group.verb)
        return after | ({start, end} if is_direct else set())
    before = {place for place in range(first, group.start + 1) if at(sentence, place - 1).text not in _BEFORE_VERB_ONLY}
    if not asked and all(word.pos in ("ADV", "DET", "NOUN") for word in sentence[start:first]):
        before |= {start} if sentence[start].pos == "ADV" and first - start == 1 else set()
    is_formal = (value(sentence[group.verb], "role"), value(sentence[group.verb], "Person")) == ("you", "3")
    return before | after if is_formal or is_question(sentence, group.verb) else before


def _add_subject(sentence: Sentence, group: Group, prompt: Prompt) -> Iterator[Sentence]:
    verb = sentence[group.verb]
    role = value(verb, "role")
    pronouns = _PRONOUNS.get((role, value(verb, "Person"), value(verb, "Number")), ())
    if value(verb, "address") == "vos":
        pronouns = ("vos",)
    elif pronouns == ("tú",) and all(map(_suits_vos, sentence)):
        pronouns = ("tú", "vos")
    if not any(map(prompt.was_typed, pronouns)):
        return
    is_named = contains(r"y (yo|tú|usted)|(yo|tú|usted) y", sentence[: group.verb])
    if (is_named and value(verb, "Number") == "Plur") or (value(verb, "Mood"), role) == ("Imp", "we"):
        return
    genders = _genders(sentence, role, prompt) if value(verb, "Number") == "Plur" else set()
    places = sorted(subject_places(sentence, group))
    for text in pronouns:
        pronoun = noted(look_up("es", text, "PRON"), role=role)._replace(dependency="nsubj")
        if genders <= {"", value(pronoun, "Gender")}:
            yield from (splice(sentence, place, place, pronoun) for place in places)


def _suits_vos(word: Word) -> bool:
    """Vos shares the forms of tú, other than in the present indicative, in commands and after a preposition."""
    is_own = value(word, "Mood") == "Imp" or (value(word, "Mood"), value(word, "Tense")) == ("Ind", "Pres")
    return word.text not in ("tú", "ti", "contigo") and not (is_own and value(word, "Person") == "2")


def _genders(sentence: Sentence, role: str, prompt: Prompt) -> set[str]:
    """The genders that the sentence and the cue already give to a role."""
    genders = {value(sentence[place], "Gender") for place in with_phrases(sentence, predicates(sentence, role))}
    genders |= {value(word, "Gender") for word in sentence if word.pos == "PRON" and value(word, "role") == role}
    return genders | {gender for cue, gender in (("male", "Masc"), ("female", "Fem")) if cue in prompt.cues}


def _is_spare(sentence: Sentence, group: Group, place: int) -> bool:
    """Whether a subject pronoun can go, as it cannot in "soy yo" or "yo mismo"."""
    if at(sentence, place + 1).lemma in ("mismo", "y", "también", "tampoco") or at(sentence, place - 1).text == "solo":
        return False
    if place < group.verb:
        return all(word.text in PREVERBAL for word in sentence[place + 1 : group.start])
    stands_last = sentence[group.last].lemma == "ser" and is_break(at(sentence, place + 1))
    asked = any("PronType=Int" in word.features for word in sentence[: group.verb])
    return place == group.end and (asked or not stands_last)


def clitic_position(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """Lo quiero ver, quiero verlo."""
    for start, verb, last, end in groups(sentence):
        finite = sentence[verb]
        if last == verb or value(sentence[last], "VerbForm") == "Part" or value(finite, "Mood") == "Imp":
            continue
        if start < verb and end == last + 1:
            is_leaving = finite.lemma in ("ir", "venir", "volver") and "Reflex=Yes" in sentence[start].features
            if not is_leaving or prompt.says("going_to will 'll won't again"):
                moved = (noted(word, attached="yes") for word in sentence[start:verb])
                yield splice(sentence, start, end, *sentence[verb:end], *moved)
        elif start == verb and end > last + 1 and not prompt.says("let's"):
            moved = (noted(word, attached="") for word in sentence[last + 1 : end])
            yield splice(sentence, start, end, *moved, *sentence[verb : last + 1])


def on_either_side(rule: Rule) -> Rule:
    """A rule that adds a pronoun, which may then move. The first step alone may lead away from the typed answer."""

    @wraps(rule)
    def both(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
        for changed in rule(sentence, prompt):
            yield changed
            yield from clitic_position(changed, prompt)

    return both


def stressed_objects(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """A mí me gusta; le escribo a ella."""
    for group in groups(sentence):
        front = before_adverbs(sentence, group)
        likes = sentence[group.last].lemma in LIKING | {"parecer"}
        if likes and at(sentence, front - 2).text == "a" and value(sentence[front - 1], "PronType") == "Prs":
            if sentence[front].text not in ("también", "tampoco"):
                yield splice(sentence, front - 2, front)
        elif not any(word.text == "a" for word in sentence[: group.verb] + sentence[group.end :]):
            for clitic in filter(is_clitic, sentence[group.start : group.end]):
                role = value(clitic, "role")
                is_own = clitic.text == "se" or (role and role == value(sentence[group.verb], "role"))
                for text in () if is_own else _stressed_forms(clitic, likes, prompt):
                    words = (look_up("es", "a"), noted(look_up("es", text, "PRON"), role=role))
                    yield from (splice(sentence, n, n, *words) for n in _stressed_places(sentence, group, likes))


def _stressed_forms(clitic: Word, likes: bool, prompt: Prompt) -> Sequence[str]:
    if value(clitic, "address") == "vos":
        return ["vos"]
    if clitic.text in _STRESSED:
        return _STRESSED[clitic.text] if likes else ()
    if value(clitic, "role") == "you":
        return ["ustedes" if clitic.text[-1] == "s" else "usted"]
    return [text for text in _THIRD_CLITICS.get(clitic.text, ()) if prompt.says(_STRESSED_THIRD[text][not likes])]


def _stressed_places(sentence: Sentence, group: Group, likes: bool) -> list[int]:
    start, end = clause(sentence, group.verb)
    if not likes:
        return [group.end, end] if group == groups(sentence)[-1] else [group.end]
    front = before_adverbs(sentence, group)
    opens = front == start or sentence[front - 1].pos in ("SCONJ", "CCONJ")
    return [front] * opens + [group.end] * is_question(sentence, group.verb) + [end] * (len(groups(sentence)) == 1)


def open_objects(sentence: Sentence, prompt: Prompt) -> Iterator[Sentence]:
    """Lo or la for an "it" that the sentence does not name, and le for "him" as in Spain."""
    for place, word in enumerate(sentence):
        if not is_clitic(word) or word.text not in ("lo", "la", "los", "las") or value(word, "role"):
            continue
        group = next((group for group in groups(sentence) if group.start <= place < group.end), None)
        verb = sentence[group.last] if group else at(sentence, place - 1 - is_attached(at(sentence, place - 1)))
        named = any(_may_name(other, word) for other in sentence[:place]) or _has_agreeing_word(sentence, place)
        if word.text == "lo" and prompt.says("him") and not prompt.says("it"):
            text = "le"
        elif named or verb.pos not in VERBS or verb.lemma in _ABOUT_A_FACT or contains("todo|que", sentence):
            continue
        elif prompt.says("them") if word.text[-1] == "s" else prompt.says("it") and not prompt.says(OTHERS):
            text = word.text.translate(str.maketrans("oa", "ao"))
        else:
            continue
        yield splice(sentence, place, place + 1, noted(look_up("es", text, "PRON"), attached=value(word, "attached")))


def _may_name(word: Word, pronoun: Word) -> bool:
    return word.pos in NOUNS and value(word, "Gender") in ("", value(pronoun, "Gender"))


def _has_agreeing_word(sentence: Sentence, pronoun: int) -> bool:
    """Whether another word would have to change too. The "lo" of "lo siento" stands for nothing."""
    others = (n for n in loose_words(sentence) if n != pronoun and at(sentence, n + 1).text != "siento")
    return any(value(sentence[place], "Gender") for place in others)
