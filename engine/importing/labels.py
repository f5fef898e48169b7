"""What the name of a column says about it."""

import re
from collections.abc import Collection, Sequence
from enum import Enum
from itertools import zip_longest

from engine.importing.languages import Likeness, identifiable, language_coded, language_named


class Role(Enum):
    """Each with the words that name it."""

    PROMPT = (
        "prompt question meaning meanings definition definitions translation translations gloss native source "
        "pregunta significado definición traducción définition traduction bedeutung übersetzung traduzione tradução "
        "перевод"
    )
    ANSWER = (
        "answer target foreign term terms word words phrase phrases sentence sentences expression vocab vocabulary "
        "text respuesta palabra término frase réponse mot wort vokabel satz parola palavra слово"
    )
    FRONT = "front"
    BACK = "back"
    UNIT = "unit lesson chapter topic category deck section"
    CREDIT = "attribution credit credits author licence license"
    ASIDE = (
        "audio comment comments date example examples extra frequency gender guid hint id image index ipa level note "
        "notes number picture plural pos pronunciation rank reading reverse sound speech tag tags type url"
    )


_ROLES = {word: role for role in Role for word in role.value.split()}
_LONGEST = 40
_LONGEST_CODE = 3
_BESIDE_A_NAME = re.compile(r"\(.*\)|-[A-Z]{2}$|^(?i:in|en|auf) ")
_PLACEHOLDER = re.compile(r"(?:column|columna|colonne|spalte|field|side) ?(?:\d+|[a-z])|[qa]", re.IGNORECASE)


def role_of(label: str) -> Role | None:
    """Of several, the last in `Role`: a "Word audio" column is an aside."""
    roles = {_ROLES.get(word) for word in _words(label)}
    return next((role for role in reversed(Role) if role in roles), None)


def language_of(label: str, language: str) -> str | None:
    """That of "Spanish", "Español (México)", "Spanish word" or "ES".

    Most short words name some language, so only the course's and those in wide use count.
    """
    words = [word for word in _words(_BESIDE_A_NAME.sub("", label)) if word not in _ROLES]
    if len(words) != 1:
        return None
    named = language_coded(words[0]) if len(words[0]) <= _LONGEST_CODE else language_named(words[0])
    return named if named == language or named in identifiable() else None


def find_header(rows: Sequence[Sequence[str]], language: str) -> int | None:
    """Its place among a table's first rows."""
    filled = {place: cells for place, row in enumerate(rows) if len(cells := tuple(filter(None, row))) > 1}
    headers = [place for place, cells in filled.items() if _is_header(cells, language)]
    headers += [
        place
        for place in list(filled)[:1]
        if _may_be_header(filled[place], language) and not _is_belied(rows[place], rows[place + 1 :], language)
    ]
    return next((place for place in headers if not _is_like_the_rest(filled[place], set(filled.values()))), None)


def _is_like_the_rest(cells: Sequence[str], rows: Collection[Sequence[str]]) -> bool:
    """Google Translate's saved phrases name their two languages on every row."""
    return sum(len(set(cells) & set(row)) > 1 for row in rows) > max(len(rows) / 2, 1)


def _is_header(cells: Sequence[str], language: str) -> bool:
    """A card may read "Spanish, español" or "word, term", but a header's cells name different things."""
    labels = list(filter(_may_be_label, cells))
    names = {language_of(label, language) for label in labels if len(label) > _LONGEST_CODE} - {None}
    roles = [role_of(label) for label in labels if _words(label) and set(_words(label)) <= _ROLES.keys()]
    # Sentences beside "Spanish" and "phrase" are a card with its tags, so labels have to be the most.
    has_kinds = len(names) + len(set(roles)) > 1 and len(labels if names else roles) > len(cells) / 2
    return len(names) > 1 or has_kinds


def _may_be_header(cells: Sequence[str], language: str) -> bool:
    """Codes and unknown labels count only in the first row that could be a card, since "es, is" may be one."""
    if all(map(_PLACEHOLDER.fullmatch, cells)):
        return len(set(cells)) > 1
    languages = {cell: language_of(cell, language) for cell in cells}
    others = [cell for cell in cells if languages[cell] != language]
    is_named = any(languages[cell] == language and len(cell) > _LONGEST_CODE for cell in cells)
    has_partner = is_named or any(languages[cell] for cell in others)
    return sum(map(_may_be_label, cells)) > len(cells) / 2 and 0 < len(others) < len(cells) and has_partner


def _is_belied(labels: Sequence[str], rows: Sequence[Sequence[str]], language: str) -> bool:
    """Whether a column is not in the language that its label names: "is" over English is no code for Icelandic."""
    columns = [Likeness(column) if any(column) else None for column in zip_longest(*rows, fillvalue="")]
    # A romanised column looks like no language, so the course's own is doubted only if another column has it.
    has_language = any(column and column.may_be(language) for column in columns)
    for label, column in zip(labels, columns, strict=False):
        named = language_of(label, language)
        if column and named and not column.may_be(named) and (named != language or has_language):
            return True
    return False


def _may_be_label(cell: str) -> bool:
    return len(cell) <= _LONGEST and cell[-1] not in ".?!"


def _words(label: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label[:_LONGEST]).lower())
