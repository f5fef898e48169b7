"""What each language knows about the forms of its words."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from engine.course.exercise import Word
from engine.language import english, french, glosses, spanish
from engine.language.entry import Entry, Form, Lookup


@dataclass(frozen=True, slots=True)
class Morphology:
    paradigm: Callable[[Entry], Iterable[Form]] = lambda entry: [(form, ()) for form in entry.genders.values()]
    gloss: Callable[[Word], str] = lambda word: word.meaning
    derive: Callable[[str, Lookup], Iterable[Word]] = lambda form, lookup: ()
    auxiliaries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # The tags of verbs that can be AUX.
    infinitive: str = ".+"  # A pattern for the verbs that `paradigm` can conjugate.

    def can_inflect(self, entry: Entry) -> bool:
        return entry.pos != "VERB" or bool(re.fullmatch(self.infinitive, entry.lemma))

    def words(self, entry: Entry) -> tuple[Word, ...]:
        """Every form of an entry, with the entry's own meaning."""
        kinds = self.auxiliaries.get(entry.lemma, ("VERB",)) if entry.pos == "VERB" else (entry.pos,)
        forms = [(entry.lemma, ())] if entry.pos in ("INTJ", "PROPN") else self.paradigm(entry)
        return tuple(
            Word(form, entry.lemma, pos, tags, meaning=entry.meaning_for(tags))
            for form, tags in dict.fromkeys(forms)
            for pos in kinds
        )


MORPHOLOGIES = {
    "es": Morphology(
        spanish.paradigm,
        glosses.spanish_in_english,
        spanish.derive,
        dict.fromkeys(("ser", "estar", "haber"), ("AUX",)),
        infinitive=".*[aeií]r",
    ),
    "en": Morphology(english.paradigm, glosses.in_spanish, english.derive),
    "fr": Morphology(
        french.paradigm,
        glosses.french_in_english,
        auxiliaries={"être": ("AUX",), "avoir": ("VERB", "AUX")},
        infinitive=".+([eiï]r|re)",
    ),
}


def morphology_of(language: str) -> Morphology:
    return MORPHOLOGIES.get(language, Morphology())
