"""Reads a deck that is a table: from a spreadsheet, Quizlet, Tatoeba, manythings or Anki's text export."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain, islice

from engine.errors import HabloError
from engine.importing.attribution import attribution_of
from engine.importing.cleaning import clean, has_media, has_words
from engine.importing.deck import Deck, Note, Sheet, Skip
from engine.importing.labels import Role, find_header, role_of
from engine.importing.progress import Progress, Stage, tracked
from engine.importing.rows import find_separator, read_rows, usual_width

_SETTING = re.compile(r"[\"\ufeff]?#(?:([a-z ]+):(.*)|\s.*|)|\"?sep=(.)\"?")
_KEYS = ("separator", "html", "columns", "tags", "notetype", "deck", "if matches", "match scope")
_NAMED_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_LIST_MARKER = re.compile(r"^ *(?:\d+[.)]|[-*•]) +(?=[\w¿¡\"'“«(])")
_ROWS_FOR_A_TITLE = 10


def read_table(name: str, text: str, language: str, progress: Progress) -> Deck:
    settings, comments, lines = _split_settings(text)
    lines = _without_list_markers(lines)
    separator = _declared_separator(settings) or find_separator(lines)
    if separator is None:
        fault = "has only one column" if any(lines) else "is empty"
        raise HabloError(f"{name} {fault}; each line needs a prompt and an answer, with a tab or a comma between.")
    width = usual_width(lines, separator)
    rows = filter(lambda row: any(map(str.strip, row)), read_rows(lines, separator, width))
    first = list(islice(rows, _ROWS_FOR_A_TITLE))
    special = _special_columns(settings)
    header = None if special else find_header([list(map(clean, row)) for row in first], language)
    labels = list(map(clean, settings.get("columns", "").split(separator) if header is None else first[header]))
    if len(named := list(filter(None, labels))) > 2 and named[:2] == named[2:4]:
        raise HabloError(f"{name} has lists side by side; put them one under another, and import it again.")

    is_html = not settings.get("html", "").strip().lower().startswith("false")
    unit = special.get("deck", next((n for n, label in enumerate(labels) if role_of(label) is Role.UNIT), None))
    skipped = Counter([Skip.COMMENT] * comments + [Skip.TITLE] * (header or 0))
    deck, notes = Deck(skipped=skipped, header=() if header is None else named), defaultdict(list)
    for row in tracked(chain(first[0 if header is None else header + 1 :], rows), len(lines), Stage.READING, progress):
        cells = [clean(cell, is_html) for cell in row]
        if separator != "\t" and any(row[width:]) and any(cell.startswith(" ") for cell in row[1:]):
            deck.skipped[Skip.RAGGED] += 1
        elif cells != labels:
            note_type, title = _cell(cells, special.get("notetype")), _cell(cells, unit)
            if special:
                cells = ["" if column in special.values() else cell for column, cell in enumerate(cells)]
            notes[note_type].append(Note(cells, title, has_media("".join(row))))
    deck.sheets = [Sheet(labels, _with_merged_units(each)) for each in notes.values()]
    deck.attribution = attribution_of(deck.sheets[0]) if deck.sheets else ""
    return deck


def _split_settings(text: str) -> tuple[dict[str, str], int, list[str]]:
    """Anki's `#key:value` lines and Excel's `sep=;`, the number of comments among them, and the lines after them."""
    lines = text.strip("\n").split("\n")
    settings: dict[str, str] = {}
    comments = 0
    for start, line in enumerate(lines):
        setting = _SETTING.fullmatch(line)
        # "#" may also head a column of row numbers.
        if not setting or (line.startswith("#\t") and line.strip("#\t")):
            return settings, comments, _rows_of_one_line(line) if len(lines) == 1 else lines[start:]
        key = setting[1] or ("separator" if setting[3] else "")
        if key in _KEYS or key.endswith(" column"):
            settings[key] = setting[2] or setting[3] or ""
        else:
            comments += has_words(line)
    return settings, comments, []


def _rows_of_one_line(line: str) -> list[str]:
    """Quizlet can put semicolons between its rows."""
    rows = line.strip(";").split(";")
    return rows if all(re.search(r"\t|,(?! )", row) for row in rows) else [line]


def _without_list_markers(lines: list[str]) -> list[str]:
    """The numbers or bullets of a list that was copied from a document."""
    filled = list(filter(None, lines[:100]))
    is_list = sum(bool(_LIST_MARKER.match(line)) for line in filled) > max(len(filled) * 2 / 3, 1)
    return [_LIST_MARKER.sub("", line) for line in lines] if is_list else lines


def _with_merged_units(notes: list[Note]) -> list[Note]:
    """A spreadsheet saves a merged cell in its first row only."""
    titles = [note.unit for note in notes if note.unit]
    if not notes[0].unit or len(set(titles)) < len(titles):
        return notes
    return list(accumulate(notes, lambda above, note: note._replace(unit=note.unit or above.unit)))


def _declared_separator(settings: dict[str, str]) -> str | None:
    value = settings.get("separator", "")
    return value if len(value) == 1 else _NAMED_SEPARATORS.get(value.strip('\t ,;"').lower())


def _special_columns(settings: dict[str, str]) -> dict[str, int]:
    """Those that hold a note's guid, note type, deck and tags."""
    numbers = {key: re.match(r"\s*([1-9]\d{0,2})", value) for key, value in settings.items() if key.endswith(" column")}
    return {key.split()[0]: int(number[1]) - 1 for key, number in numbers.items() if number}


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""
