"""Spanish words that join or change beside others: al, dámelo, se lo, e hijos, buen día, el agua."""

import re
from collections.abc import Sequence
from itertools import pairwise

from engine.course.exercise import Word
from engine.grading.rules.editing import EDGE, NOUNS, is_finite, look_up, lower_case, noted, value
from engine.grading.rules.grammar import Prompt
from engine.grading.rules.spanish.roles import note_roles
from engine.grading.rules.spanish.verbs import is_attached, is_clitic
from engine.grading.sentence import Sentence
from engine.language.lexicon import load_lexicon
from engine.language.spanish import split_pronouns
from engine.language.spanish_spelling import accented, attach_pronouns

_CONTRACTIONS = {"al": "a", "del": "de"}
_SHORT = {"bueno": "buen", "malo": "mal", "primero": "primer", "tercero": "tercer", "grande": "gran"}
_CHANGING = {"y", "e", "o", "u", "le", "les", "la", "una", "hay", *_SHORT, *_SHORT.values()}
_VOS_PRESENT = {"ser": "sos", "ir": "vas", "haber": "has", "ver": "ves", "dar": "das"}
_STRESSED_A = re.compile("(agua|aula|alma|hambre|águila|área|arma|ave|hacha|ala|asma)$")


def unfold(sentence: Sentence, prompt: Prompt) -> Sentence:
    words: list[Word] = []
    for word in lower_case(sentence):
        if word.text in _CONTRACTIONS:
            preposition = look_up("es", _CONTRACTIONS[word.text], "ADP")
            words += [preposition._replace(dependency=word.dependency), look_up("es", "el", "DET")]
        elif "Clitic=Yes" in word.features:
            words += _detach(word)
        elif _STRESSED_A.match(word.text) and words and words[-1].text in ("el", "un"):
            words[-1:] = [look_up("es", "la" if words[-1].text == "el" else "una", "DET"), word]
        else:
            words.append(word)
    return note_roles(tuple(words), prompt)


def fold(sentence: Sentence, _: Sequence[str]) -> Sentence:
    words: list[Word] = []
    for place, (word, following) in enumerate(pairwise((*sentence, EDGE))):
        if "address=vos" in word.features and is_finite(word):
            word = _with_vos(word)
        if word.text in _CHANGING:
            word = _before(word, following)
        if word.text == "el" and words and words[-1].text in _CONTRACTIONS.values():
            words[-1] = look_up("es", words[-1].text + "l")._replace(dependency=words[-1].dependency)
        elif not is_attached(word):
            words.append(_attach(word, sentence[place + 1 : place + 3]) if is_attached(following) else word)
    return tuple(words)


def _before(word: Word, following: Word) -> Word:
    """The spelling that a word takes before another."""
    if word.pos == "CCONJ":
        changes = re.match("h?[ií](?![aeou])" if word.lemma == "y" else "h?[oó]", following.form)
        return word._replace(text={"y": "e", "o": "u"}[word.lemma] if changes else word.lemma)
    if word.text == "hay":
        return look_up("es", "ha") if value(following, "VerbForm") == "Part" else word
    if is_clitic(word):
        before_object = word.text in ("le", "les") and is_clitic(following) and following.text[0] == "l"
        return look_up("es", "se", "Case=Dat")._replace(dependency=word.dependency) if before_object else word
    if word.pos == "DET" and _STRESSED_A.match(following.text):
        return look_up("es", "el" if word.text == "la" else "un", "DET")
    if word.pos == "ADJ" and word.lemma in _SHORT and value(word, "Number") == "Sing":
        return word._replace(text=_SHORT[word.lemma]) if following.pos in NOUNS else word
    return word


def _with_vos(verb: Word) -> Word:
    """Vos has forms of its own in the present and in commands: hablás, hablá."""
    stressed = accented(verb.lemma[:-1], len(verb.lemma) - 2)
    if value(verb, "Mood") == "Imp":
        return verb if verb.lemma in _VOS_PRESENT else verb._replace(text=stressed)
    if (value(verb, "Mood"), value(verb, "Tense")) == ("Ind", "Pres"):
        return verb._replace(text=_VOS_PRESENT.get(verb.lemma, stressed + "s"))
    return verb


def _detach(word: Word) -> list[Word]:
    wanted = set(word.features) - {"Clitic=Yes"}
    for verb, pronouns in split_pronouns(word.text, load_lexicon("es").analyses):
        if verb.lemma == word.lemma and wanted == set(verb.features):
            attached = [noted(look_up("es", pronoun, "PRON"), attached="yes") for pronoun in pronouns]
            return [verb._replace(dependency=word.dependency), *attached]
    return [word]


def _attach(verb: Word, following: Sentence) -> Word:
    pronouns = [word.text for word in following if is_attached(word)]
    if len(pronouns) == 2 and pronouns[0] in ("le", "les"):
        pronouns[0] = "se"
    return verb._replace(text=attach_pronouns(verb.text, pronouns), features=("Clitic=Yes", *verb.features))
