"""Notes who each verb, pronoun and possessive stands for. In the third person only the prompt can tell."""

import re
from itertools import pairwise

from engine.course.exercise import Word
from engine.grading.rules.agreement import noun_phrase
from engine.grading.rules.editing import (
    NOUNS,
    at,
    clause,
    contains,
    find,
    is_break,
    is_finite,
    is_question,
    look_up,
    noted,
    value,
    word_set,
)
from engine.grading.rules.grammar import Prompt
from engine.grading.rules.spanish.verbs import LIKING, Group, groups, is_attached, is_clitic
from engine.grading.sentence import Sentence

SUBJECTS = {"yo": "I", "tú": "you", "vos": "you", "usted": "you", "él": "he", "ella": "she", "ustedes": "you"}
SUBJECTS |= {"nosotros": "we", "nosotras": "we", "vosotros": "you", "vosotras": "you", "ellos": "they", "ellas": "they"}
OTHERS = "he she they him her them his hers their theirs its"
_HELPERS = word_set("is are was were do does did can could will would should have has had may might must")
_BEFORE_SUBJECT = {*_HELPERS, "if", "when", "that", "because", "and", "but", "so", "think", "hope", "know"}
_WANTED_TO = {"him": "he", "her": "she", "them": "they"}  # "I want him to come" has a subject in Spanish.
_IMPERSONAL = LIKING | {"llover", "nevar"}
_OF_TIME = {"día", "semana", "mes", "año", "mañana", "tarde", "noche", "vez", "verano", "invierno", "fin", "favor"}
_OF_TIME |= {"lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"}
_CALLS = {"perdona", "disculpa", "oye", "mira", "perdone", "disculpe", "oiga", "mire", "espera", "toma"}


def note_roles(sentence: Sentence, prompt: Prompt) -> Sentence:
    words = [_as_command(sentence, place, prompt) or word for place, word in enumerate(sentence)]
    for start, _ in find("puede que", sentence):  # It looks like a command, but is a fixed phrase.
        words[start] = look_up("es", "puede", "Mood=Ind")._replace(pos="ADV", features=())
    sentence = tuple(words)
    roles = {place: _own_role(word, prompt) for place, word in enumerate(sentence)}
    for group in groups(sentence):
        verb = sentence[group.verb]
        has_noun = roles[group.verb] == "I" and subject_noun(sentence, group) is not None
        if has_noun and look_up("es", verb.text, verb.lemma, "Person=3").pos:
            roles[group.verb] = ""
    for number in ("Sing", "Plur"):
        third = [g for g in groups(sentence) if not roles[g.verb] and value(sentence[g.verb], "Number") == number]
        roles |= _third_person_roles(sentence, third, number, prompt) if third else {}
    is_formal = not any(value(word, "Person") == "2" and "Polite=Form" not in word.features for word in sentence)
    if is_formal and (prompt.says("you your yours") or "you" in roles.values()):
        roles |= _formal_roles(sentence, roles, prompt)
    return tuple(noted(word, role=roles[place]) if roles[place] else word for place, word in enumerate(sentence))


def subject_pronoun(sentence: Sentence, group: Group) -> int | None:
    """The place of a pronoun that is the subject of a group's verb."""
    verb = sentence[group.verb]
    start, end = clause(sentence, group.verb)
    start = max([start, *(other.end for other in groups(sentence) if other.verb < group.verb)])
    end = min([end, *(other.start for other in groups(sentence) if other.verb > group.verb)])
    for place in range(start, end):
        word = sentence[place]
        if word.text in SUBJECTS and value(word, "Number") == value(verb, "Number"):
            person = "3" if "Polite=Form" in word.features else value(word, "Person")
            compared = at(sentence, place - 1).text in ("que", "como") and place > group.verb
            governed = at(sentence, place - 1).pos == "ADP" or compared
            if person == value(verb, "Person") and not governed:
                return place
    return None


def subject_noun(sentence: Sentence, group: Group) -> int | None:
    """The place of a noun, or a word such as "eso" or "quién", that is the subject before a group's verb."""
    for place in reversed(range(clause(sentence, group.verb)[0], group.start)):
        word = sentence[place]
        if word.pos in ("SCONJ", "VERB", "AUX") or word.text in ("pero", "y"):
            return None
        is_noun = word.pos in NOUNS and word.lemma not in _OF_TIME
        is_pronoun = word.pos == "PRON" and word.text not in ("qué", "que", *SUBJECTS) and not is_clitic(word)
        first = min(noun_phrase(sentence, place)) if is_noun else place
        asked = "PronType=Int" in sentence[first].features and word.lemma != "quién"
        if (is_noun or is_pronoun or not word.pos) and at(sentence, first - 1).pos != "ADP" and not asked:
            return place
    return None


def _as_command(sentence: Sentence, place: int, prompt: Prompt) -> Word | None:
    """A command that the tagger took for something else: "perdona", or "abre" where the prompt starts with "open"."""
    word = sentence[place]
    if not _opens_clause(sentence, place) or not (command := look_up("es", word.text, "Mood=Imp")).pos:
        return None
    is_call = word.text in _CALLS and is_break(at(sentence, place + 1))
    meanings = set(re.findall(r"\w+", command.meaning)) - {"to", "it"}
    is_ordered = not meanings.isdisjoint(prompt.words[: 1 + prompt.says("please")])
    is_joined = any(a.pos == "CCONJ" and "Mood=Imp" in b.features for a, b in pairwise(sentence[place:]))
    is_third = is_finite(word) and value(word, "Person") == "3" and not is_question(sentence, place)
    if is_call or (is_third and (is_ordered or is_joined)):
        return command._replace(dependency=word.dependency)
    return None


def _opens_clause(sentence: Sentence, place: int) -> bool:
    return place >= 0 and (is_break(at(sentence, place - 1)) or sentence[place - 1].text in ("y", "pero", "favor"))


def _own_role(word: Word, prompt: Prompt) -> str:
    if word.text in SUBJECTS and word.pos == "PRON":
        return SUBJECTS[word.text]
    if value(word, "Person") == "2" or (value(word, "Mood"), value(word, "Person")) == ("Imp", "3"):
        return "you"
    if value(word, "Person") == "1" and word.pos != "DET":
        return "we" if value(word, "Number") == "Plur" else "I" if prompt.says("i me my") else ""
    return ""


def _third_person_roles(sentence: Sentence, third: list[Group], number: str, prompt: Prompt) -> dict[int, str]:
    """Pairs the verbs that have no subject with the prompt's subject pronouns, in order."""
    roles, waiting, subjects = {}, [], _prompt_subjects(sentence, number, prompt)
    for group in third:
        verb = sentence[group.verb]
        if (pronoun := subject_pronoun(sentence, group)) is not None:
            roles[group.verb] = role = SUBJECTS[sentence[pronoun].text]
            subjects = (
                [*subjects[: subjects.index(role)], *subjects[subjects.index(role) + 1 :]]
                if role in subjects
                else subjects
            )
        elif (
            value(verb, "Mood") == "Sub"
            and _opens_clause(sentence, group.start - 1)
            and sentence[group.start - 1].text == "no"
        ):
            roles[group.verb] = "you"
        elif _may_have_person(sentence, group) and subject_noun(sentence, group) is None:
            waiting.append(group)
    if len(waiting) > len(subjects):
        waiting = [group for group in waiting if not _is_followed_by_subject(sentence, group)]
    if len(waiting) == len(subjects):
        return roles | {group.verb: role for group, role in zip(waiting, subjects, strict=True)}
    people = set(subjects) - {"it"}
    if waiting and len(people) == 1 and (subjects[0] != "it" or len(waiting) < len(subjects)):
        joined = [group for group in waiting[1:] if at(sentence, group.start - 1).pos == "CCONJ"]
        roles |= dict.fromkeys((group.verb for group in (waiting[0], *joined)), people.pop())
    return roles


def _prompt_subjects(sentence: Sentence, number: str, prompt: Prompt) -> list[str]:
    informal = any(value(word, "Person") == "2" and "Polite=Form" not in word.features for word in sentence)
    has_object = any(is_clitic(word) and word.text[0] == "l" for word in sentence)
    # Without a cue, "se puede" is the "you" that means anyone.
    is_anyone = not prompt.cues and contains("se", sentence) and not contains("usted|señora?", sentence)
    formal = not informal and not is_anyone and ("plural" in prompt.cues) == (number == "Plur")
    subjects = []
    for before, word, after in zip(["", *prompt.words], prompt.words, [*prompt.words[1:], ""], strict=False):
        stem, contracted, _ = word.partition("'")
        stem = _WANTED_TO.get(stem, stem) if after == "to" and before.startswith(("want", "need")) else stem
        acts = contracted or not before or before.removesuffix("n't") in _BEFORE_SUBJECT or after in _HELPERS
        if stem in (("he", "she") if number == "Sing" else ("they",)) or (
            stem == "you" and formal and (acts or not has_object) and before not in ("thank", "to", "for", "with")
        ):
            subjects.append(stem)
        elif number == "Sing" and ((stem == "it" and acts) or word == "that's"):
            subjects.append("it")
    return subjects


def _may_have_person(sentence: Sentence, group: Group) -> bool:
    verb, main = sentence[group.verb], sentence[group.last]
    is_there = main.lemma == "haber" or (verb.lemma == "ser" and at(sentence, group.end).pos == "NUM")
    is_advice = verb.lemma == "ser" and contains("^(mejor|necesario|importante) ~", sentence[group.end :])
    return value(verb, "Person") == "3" and main.lemma not in _IMPERSONAL and not is_there and not is_advice


def _is_followed_by_subject(sentence: Sentence, group: Group) -> bool:
    asks = "PronType=Int" in at(sentence, group.start - 1).features or at(sentence, group.start - 1).text == "que"
    following = at(sentence, group.end)
    return following.pos == "PROPN" or (following.pos == "DET" and (asks or group.start > 1))


def _formal_roles(sentence: Sentence, roles: dict[int, str], prompt: Prompt) -> dict[int, str]:
    """Which of su, le, lo and se mean "you". Those that might mean someone else are noted as unclear."""
    noted_roles = {}
    for place, word in enumerate(sentence):
        if word.lemma in ("su", "suyo"):
            role = "you" if prompt.says("your yours") else ""
            noted_roles[place] = role and ("unclear" if prompt.says("his her hers their theirs its") else role)
        elif is_clitic(word) and value(word, "Person") == "3":
            own = roles.get(host(sentence, place)) == "you"
            before_object = is_clitic(at(sentence, place + 1)) and sentence[place + 1].text[0] == "l"
            if word.text == "se" and own:
                noted_roles[place] = "unclear" if before_object and prompt.says(OTHERS) else "you"
            elif not own and (word.text != "se" or before_object) and at(sentence, place + 1).lemma != "sentir":
                is_thing = word.text[:2] in ("lo", "la") and prompt.says("it them")
                third_party = prompt.says(OTHERS) or any(word.pos == "PROPN" for word in sentence)
                noted_roles[place] = "" if is_thing else "unclear" if third_party else "you"
    return noted_roles


def host(sentence: Sentence, clitic: int) -> int:
    """The finite verb whose subject a reflexive pronoun in this place would stand for, or -1."""
    if is_attached(sentence[clitic]):
        return max((group.verb for group in groups(sentence) if group.verb < clitic), default=-1)
    return min((group.verb for group in groups(sentence) if group.verb > clitic), default=-1)
