"""Every form that we know in a language, with its readings."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path

from engine.course.exercise import Word
from engine.language.entry import Entry
from engine.language.function_words import function_words
from engine.language.morphology import MORPHOLOGIES, morphology_of
from engine.language.text import split_words

SHIPPED = Path(__file__).parent / "shipped"
_CACHED_FORMS = 20_000
_CACHED_LEMMAS = 1500


class Lexicon:
    """Two sorted lists of lines, searched where they lie so that opening costs next to nothing.

    `entries` has the declarations, each after its lemma and a tab. `index` has a form, a tab and a lemma.
    """

    def __init__(self, language: str, entries: Iterable[str] = (), index: Iterable[str] = ()) -> None:
        self.language = language
        self._entries, self._index = list(entries), list(index)
        self._morphology = morphology_of(language)
        self._function_forms: dict[str, list[Word]] = {}
        self._function_lemmas: dict[str, list[Word]] = {}
        for word in function_words(language) if language in MORPHOLOGIES else ():
            self._function_forms.setdefault(word.form, []).append(word)
            self._function_lemmas.setdefault(word.lemma, []).append(word)
        self._analyses = lru_cache(_CACHED_FORMS)(self._analyse)
        self._listed = lru_cache(_CACHED_FORMS)(self._find_listed)
        self._phrases = lru_cache(_CACHED_FORMS)(self._find_phrases)
        self._paradigm = lru_cache(_CACHED_LEMMAS)(self._inflect_lemma)

    def analyses(self, form: str) -> tuple[Word, ...]:
        """The readings of a word in any case, each spelled as in a dictionary and with a meaning that fits it."""
        return self._analyses(form.lower())

    def lemmas(self, form: str) -> set[str]:
        """The lemmas that a word may belong to. Quicker than `analyses`, as a listed form needs no paradigm."""
        form = form.lower()
        listed = {lemma for lemma in _values(self._index, form) if lemma.isalpha()}
        listed |= {word.lemma for word in self._function_forms.get(form, ())}
        return listed or {word.lemma for word in self.analyses(form)}

    def inflect(self, lemma: str, pos: str, features: Iterable[str]) -> tuple[str, ...]:
        """The forms of a lemma that have all these features."""
        wanted, kinds = set(features), ("VERB", "AUX") if pos in ("VERB", "AUX") else (pos,)
        words = (*self._function_lemmas.get(lemma, ()), *self._paradigm(lemma))
        return tuple(dict.fromkeys(w.text for w in words if w.pos in kinds and wanted.issubset(w.features)))

    def entries(self, lemma: str) -> list[Entry]:
        """The declarations of a lemma, which hold its dictionary meaning. Function words have none."""
        return [Entry.parse(line) for line in _values(self._entries, lemma)]

    def value(self, form: str) -> int | None:
        """The number that one word names."""
        return next((int(w.meaning) for w in self._function_forms.get(form.lower(), ()) if w.pos == "NUM"), None)

    def phrases(self, form: str) -> list[Word]:
        """Readings of several words, such as "grand-mère", that hold this one."""
        return self._phrases(form.lower())

    def extended(self, entries: Iterable[Entry]) -> "Lexicon":
        """This lexicon with more entries, each in place of any that it has of the same lemma and kind."""
        entries = list(entries)
        replaced = {(entry.lemma, entry.pos) for entry in entries}
        kept = (Entry.parse(line.partition("\t")[2]) for line in self._entries)
        lines = [f"{e.lemma}\t{e}" for e in (*(e for e in kept if (e.lemma, e.pos) not in replaced), *entries)]
        words = (word for entry in entries for word in self._morphology.words(entry))
        index = {*self._index, *(f"{part}\t{word.lemma}" for word in words for part in self._parts(word))}
        # Only lemmas are sorted: the first declaration of a lemma stays its usual reading.
        return Lexicon(self.language, sorted(lines, key=lambda line: line[: line.index("\t") + 1]), sorted(index))

    def dump(self) -> str:
        return "\n".join([*self._entries, "", *self._index]) + "\n"

    def _analyse(self, form: str) -> tuple[Word, ...]:
        listed = self._listed(form)
        if form[:1].isdigit():
            return (Word(form, form, "NUM", ("NumType=Card",), meaning=form),)
        return (*listed, *self._morphology.derive(form, self._listed))

    def _find_listed(self, form: str) -> tuple[Word, ...]:
        closed = self._function_forms.get(form, [])
        taken = {(word.lemma, word.pos) for word in closed}
        taken |= {(word.lemma, "ADJ") for word in closed if word.pos == "DET"}
        words = [w for lemma in _values(self._index, form) for w in self._paradigm(lemma) if w.text.lower() == form]
        return (*closed, *(self._glossed(word) for word in words if (word.lemma, word.pos) not in taken))

    def _find_phrases(self, form: str) -> list[Word]:
        words = (word for lemma in _values(self._index, form) if not lemma.isalpha() for word in self._paradigm(lemma))
        return [self._glossed(word) for word in words if len(self._parts(word)) > 1]

    def _inflect_lemma(self, lemma: str) -> tuple[Word, ...]:
        return tuple(word for entry in self.entries(lemma) for word in self._morphology.words(entry))

    def _glossed(self, word: Word) -> Word:
        return word._replace(meaning=self._morphology.gloss(word))

    def _parts(self, word: Word) -> list[str]:
        return [word.form] if word.text.isalpha() else split_words(word.form, self.language)


@cache
def load_lexicon(language: str) -> Lexicon:
    """The shipped lexicon, which is empty for a language that has no built-in course."""
    if language not in MORPHOLOGIES:
        return Lexicon(language)
    entries, _, index = (SHIPPED / f"{language}.lexicon").read_text(encoding="utf-8").partition("\n\n")
    return Lexicon(language, entries.splitlines(), index.splitlines())


def _values(lines: list[str], key: str) -> Iterator[str]:
    prefix = f"{key}\t"
    following = (lines[place] for place in range(bisect_left(lines, prefix), len(lines)))
    return (line.removeprefix(prefix) for line in takewhile(lambda line: line.startswith(prefix), following))
