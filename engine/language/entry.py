"""A dictionary entry, as a course declares it: `amigo/amiga | noun | friend`."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple, Self

from engine.course.exercise import Word
from engine.errors import HabloError

Features = tuple[str, ...]
Form = tuple[str, Features]
Lookup = Callable[[str], tuple[Word, ...]]

_POS = {"noun": "NOUN", "verb": "VERB", "adj": "ADJ", "adv": "ADV", "intj": "INTJ", "name": "PROPN"}
_KIND = re.compile(r"noun( m| f| mf)?( pl)?|verb|adj|adv|intj|name")


class Entry(NamedTuple):
    lemma: str
    kind: str
    meaning: str = ""
    feminine: str = ""

    @classmethod
    def parse(cls, line: str) -> Self:
        cells = [cell.strip() for cell in line.split("|")]
        if len(cells) != 3 or not cells[0].partition("/")[0]:
            raise HabloError("write a word as `+ lemma | kind | meaning`")
        if not _KIND.fullmatch(cells[1]):
            raise HabloError(f"{cells[1]!r} is not a kind of word; use noun m, noun f, noun mf, {', '.join(_POS)}")
        lemma, _, feminine = cells[0].partition("/")
        return cls(lemma, cells[1], cells[2], feminine)

    def __str__(self) -> str:
        return f"{self.lemma}{self.feminine and '/'}{self.feminine} | {self.kind} | {self.meaning}"

    @property
    def pos(self) -> str:
        return _POS[self.kind.split()[0]]

    @property
    def is_plural(self) -> bool:
        """Whether the noun has no singular, like "gafas"."""
        return self.kind.endswith(" pl")

    @property
    def genders(self) -> dict[str, str]:
        """A noun's dictionary form for each gender that it has."""
        if self.feminine:
            return {"Masc": self.lemma, "Fem": self.feminine}
        letters = self.kind.removesuffix(" pl").removeprefix("noun").strip() or "mf"
        return {gender: self.lemma for gender in ("Masc", "Fem") if gender[0].lower() in letters}

    def meaning_for(self, features: Features) -> str:
        """A pair of nouns may have a pair of meanings: `hermano/hermana | noun | brother, sister`."""
        if not self.feminine or self.pos != "NOUN":
            return self.meaning
        return re.sub(
            r"([^;,(]+), ([^;,(]+)(?=;|$)", r" \2" if "Gender=Fem" in features else r"\1", self.meaning
        ).strip()

    def noun_forms(self, plural: Callable[[str], str]) -> Iterator[Form]:
        for gender, form in self.genders.items():
            if not self.is_plural:
                yield form, features(Gender=gender, Number="Sing")
            yield form if self.is_plural else plural(form), features(Gender=gender, Number="Plur")


def adjective_forms(masculine: str, feminine: str, plural: Callable[[str], str]) -> Iterator[Form]:
    """An adjective that is the same for both genders has none."""
    for form, gender in ((masculine, "Masc"), (feminine, "Fem")):
        marked = {"Gender": gender} if masculine != feminine else {}
        yield form, features(**marked, Number="Sing")
        yield plural(form), features(**marked, Number="Plur")


@cache
def features(**values: str | int) -> Features:
    return tuple(sorted(f"{name}={value}" for name, value in values.items()))


@cache
def finite(**values: str) -> tuple[Features, ...]:
    """The features of the six persons of a tense."""
    return tuple(features(**values, Number=n, Person=p, VerbForm="Fin") for n in ("Sing", "Plur") for p in (1, 2, 3))
