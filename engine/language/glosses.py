"""A lemma's meaning, fitted to one of its forms: "to eat" becomes "I eat" beside "como"."""

import re
from functools import cache

from engine.course.exercise import Word
from engine.language import english
from engine.language.rules import pattern
from engine.language.tables import read_table

Sense = tuple[str, str]  # With its remark in brackets, if it has one.

_SUBJECTS = {"1Sing": "I", "2Sing": "you", "3Sing": "he/she/it", "1Plur": "we", "2Plur": "you all", "3Plur": "they"}
_BE = {"Pres": {"I": "am", "he/she/it": "is", "it": "is"}, "Past": {"I": "was", "he/she/it": "was", "it": "was"}}
_STATES = ("be", "have", "want", "know", "think", "believe", "seem", "need", "feel", "belong", "exist")
_OF_THINGS = ("rain", "snow", "happen", "cost", "last", "be necessary")
_UNCOUNTED = {"advice", "baggage", "clothing", "data", "evidence", "furniture", "hair", "homework", "information"}
_UNCOUNTED |= {"luggage", "mail", "math", "money", "nonsense", "pasta", "people", "police", "proof", "shopping"}
_UNCOUNTED |= {"stuff", "trash", "weather", "work", "business", "English", "French", "Spanish", "children"}
_MOST_SENSES = 3
_IN_SPANISH = {
    "Tense=Past": "pasado",
    "VerbForm=Part": "participio",
    "VerbForm=Ger": "forma en -ing",
    "Person=3": "con he, she, it",
    "Number=Plur": "plural",
    "Degree=Cmp": "comparativo",
    "Degree=Sup": "superlativo",
}


def in_english(word: Word) -> str:
    """A remark in brackets stays as its author wrote it."""
    tags, meaning = _tags(word), word.meaning
    if meaning and tags.get("Degree") == "Abs":
        return f"very {_senses(meaning)[0][0]}"
    if word.pos == "NOUN" and tags.get("Number") == "Plur":
        return "; ".join(_plural(sense) + remark for sense, remark in _senses(meaning))
    if word.pos not in ("VERB", "AUX") or tags.get("VerbForm") == "Inf" or not meaning.startswith("to "):
        return meaning
    verbs = [(sense.removeprefix("to "), remark) for sense, remark in _senses(meaning) if sense.startswith("to ")]
    return _conjugated(verbs[:_MOST_SENSES], tags) if verbs else meaning


def spanish_in_english(word: Word) -> str:
    return _special_in_english(word, "es")


def french_in_english(word: Word) -> str:
    """Vous is as often one person as several."""
    return _special_in_english(word, "fr").replace("you all ", "you ")


def _special_in_english(word: Word, language: str) -> str:
    """Some forms mean more than their lemma says, as "padres" does. A table has those."""
    for tags, meaning in _special_meanings(language).get(word.lemma, ()) if word.meaning else ():
        if pattern(tags, language).matches(word):
            meaning = meaning.replace("~", _subject(_tags(word)))
            return in_english(word._replace(meaning=meaning)) if word.pos == "VERB" else meaning
    return in_english(word)


def in_spanish(word: Word) -> str:
    for tags, meaning in _special_meanings("en").get(word.lemma, ()) if word.meaning else ():
        if pattern(tags, "en").matches(word):
            return meaning
    remark = next((name for feature, name in _IN_SPANISH.items() if feature in word.features), "")
    is_plural_already = word.pos == "NOUN" and word.meaning.endswith("s")
    return f"{word.meaning} ({remark})" if word.meaning and remark and not is_plural_already else word.meaning


@cache
def _special_meanings(language: str) -> dict[str, list[tuple[str, str]]]:
    rows: dict[str, list[tuple[str, str]]] = {}
    for lemma, tags, meaning in read_table(language, "meanings"):
        rows.setdefault(lemma, []).append((tags, meaning))
    return rows


def _tags(word: Word) -> dict[str, str]:
    return dict(feature.split("=") for feature in word.features)


def _subject(tags: dict[str, str]) -> str:
    return _SUBJECTS.get(tags.get("Person", "") + tags.get("Number", ""), "")


def _senses(meaning: str) -> list[Sense]:
    parts = (part.strip().partition(" (") for part in re.split(r"[;,](?![^(]*\))", meaning))
    return [(sense, bracket + remark) for sense, bracket, remark in parts]


def _plural(noun: str) -> str:
    """The plural of a noun phrase, whose head is its last word or the one before "of"."""
    phrase, of, rest = noun.partition(" of ")
    before, space, head = phrase.rpartition(" ")
    if head in _UNCOUNTED or not re.fullmatch(r"(?!an? )[\w -]*([^\Ws]|[su]s)", phrase):
        return noun
    return before + space + english.plurals(head)[0] + of + rest


def _conjugated(verbs: list[Sense], tags: dict[str, str]) -> str:
    subject, mood, tense = _subject(tags), tags.get("Mood"), tags.get("Tense", "")
    if subject == "he/she/it" and verbs[0][0] in _OF_THINGS and len(verbs) == 1:
        subject = "it"

    def each(form: str) -> str:
        parts = ((*verb.partition(" "), remark) for verb, remark in verbs)
        return ", ".join(_inflected(verb, form, subject) + "".join(rest) for verb, *rest in parts)

    if not mood:
        return each(tags["VerbForm"])
    if mood == "Imp":
        return f"let's {each('Inf')}" if subject == "we" else re.sub(r"( \([^(]*\))?$", r"!\1", each("Inf"), count=1)
    if mood == "Cnd" or tense == "Fut":
        return f"{subject} {'would' if mood == 'Cnd' else 'will'} {each('Inf')}"
    if mood == "Sub":
        return f"(that) {subject} {each('Pres' if tense == 'Pres' else 'Past')}"
    if tense == "Imp" and verbs[0][0].split()[0] not in _STATES:
        return f"{subject} used to {each('Inf')}"
    return f"{subject} {each('Past' if tense == 'Imp' else tense)}"


def _inflected(verb: str, form: str, subject: str) -> str:
    if form == "Inf":
        return verb
    if verb == "be":
        return _BE.get(form, {}).get(subject) or {"Pres": "are", "Past": "were", "Part": "been", "Ger": "being"}[form]
    if form == "Pres":
        return english.third_person(verb) if subject.endswith("it") else verb
    return {"Past": english.pasts, "Part": english.participles, "Ger": english.gerunds}[form](verb)[0]
