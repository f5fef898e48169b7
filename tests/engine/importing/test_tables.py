import bz2
import csv
import gzip
import lzma

import pytest

from engine.errors import HabloError
from engine.importing.columns import UnclearColumnError
from engine.importing.deck import Skip
from tests.engine.importing.decks import PAIRS, pairs_of, table, unquoted, zipped
from tui.importing.summary import summarise

HEADED = [("English", "Spanish"), *PAIRS]
CREDIT = "CC-BY 2.0 (France) Attribution: tatoeba.org #1 (ana) & #2 (luis)"
ANKI_HEADERS = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
GERMAN = [("Ich habe Hunger.", "Tengo hambre."), ("Wo ist der Bahnhof?", "¿Dónde está la estación?")]

SAVED_AS = {
    "commas": table(),
    "semicolons": table(delimiter=";"),
    "pipes, all quoted": table(delimiter="|", quoting=csv.QUOTE_ALL),
    "tabs, quoted": table(delimiter="\t"),
    "tabs, unquoted": unquoted(),
    "dashes": unquoted(separator=" - "),
    "Quizlet, commas": unquoted(separator=",").replace(unquoted(PAIRS[4:5], ","), table(PAIRS[4:5])),
    "Quizlet, one line": unquoted().replace("\n", ";"),
    "answers first": table([pair[::-1] for pair in PAIRS]),
    "header": table(HEADED),
    "header in Spanish": table([("Inglés", "Español"), *PAIRS]),
    "header of codes": table([("EN", "ES"), *PAIRS]),
    "header of roles": table([("Term", "Definition"), *PAIRS]),
    "header of roles in Spanish": table([("Traducción", "Palabra"), *PAIRS]),
    "header of placeholders": table([("Column1", "Column2"), *PAIRS]),
    "header with prepositions": table([("In English", "En español"), *PAIRS]),
    "header with punctuation": table([("No.", "English", "Spanish", "Learned?", "Notes")] + [(1, *p) for p in PAIRS]),
    "title that names the language": "Spanish, week 1\n" + table(HEADED),
    "Google Translate": table([("English", "Spanish", *pair) for pair in PAIRS]),
    "equals signs": unquoted(separator="="),
    "a numbered list": "".join(f"{n}. {es} - {en}\n" for n, (en, es) in enumerate(PAIRS, 1)),
    "header twice": table([*HEADED, *HEADED]),
    "title": "My words,\nExported,today\n,\n" + table(HEADED),
    "Excel's separator line": "sep=;\n" + table(HEADED, delimiter=";"),
    "empty rows": table(lineterminator="\n,\n\n"),
    "extra columns": table([(str(n), "noun", *pair, f"https://example.org/{n}") for n, pair in enumerate(PAIRS)]),
    "tags that sound like labels": table([(*pair, "phrase", "lesson") for pair in PAIRS]),
    "named extra columns": table(
        [("#", "Example", "Spanish", "Notes", "English")]
        + [(n, f"Dice: {es}", es, f"say {en} politely", en) for n, (en, es) in enumerate(PAIRS)],
        delimiter="\t",
    ),
    "CRLF and BOM": table(HEADED, lineterminator="\r\n").encode("utf-8-sig"),
    "Unicode text": table(HEADED, delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "Anki's text": ANKI_HEADERS
    + table(
        [(f"#g{'abcdef'[n]}", "Basic", "Deck", f"<b>{en}</b>", es, "tag") for n, (en, es) in enumerate(PAIRS)],
        delimiter="\t",
    ),
    "Tatoeba": unquoted([(str(n), en, str(n + 9), es) for n, (en, es) in enumerate(PAIRS)]).encode("utf-8-sig"),
    "gzip": gzip.compress(unquoted().encode()),
    "bzip2": bz2.compress(unquoted().encode()),
    "xz": lzma.compress(unquoted().encode()),
    "manythings": zipped({"_about.txt": "About", "spa.txt": unquoted([(*pair, CREDIT) for pair in PAIRS])}),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_gives_the_same_course(form, bring):
    imported = bring(SAVED_AS[form])
    assert pairs_of(imported) == PAIRS
    assert imported.course.outline.prompt_language == "en"


@pytest.mark.parametrize("row", [("is", "es"), ("Spanish", "español"), ("word", "term"), ("Tom", "Ana")])
def test_a_card_is_not_taken_for_a_header(row, bring):
    assert pairs_of(bring(table([*PAIRS, row]))) == [*PAIRS, row]


@pytest.mark.parametrize("row", [("is", "es"), ("Spanish", "el español"), ("Spanish", "castellano viejo")])
def test_a_first_card_is_no_header_where_the_words_below_say_otherwise(row, bring):
    assert pairs_of(bring(table([row, *PAIRS]))) == [row, *PAIRS]


def test_the_report_accounts_for_every_line_that_makes_no_exercise(bring):
    report = summarise(bring("# of people,número de personas\n" + table([("Translation", "Frase"), *PAIRS])))
    assert "The header is: Translation, Frase." in report
    assert f"  1 skipped: {Skip.COMMENT}" in report


def test_a_legacy_encoding_is_named_and_never_guessed(bring):
    with pytest.raises(HabloError, match=r"not in the UTF-8 encoding.*--encoding"):
        bring(table().encode("cp1252"))
    assert pairs_of(bring(table().encode("cp1252"), encoding="cp1252")) == PAIRS
    with pytest.raises(HabloError, match="garbled"):
        bring(table().encode().decode("cp1252"))


def test_a_row_whose_commas_could_fall_either_way_is_skipped(bring):
    imported = bring(table() + "Yes, sir, Sí, señor\n")
    assert (pairs_of(imported), imported.skipped) == (PAIRS, {Skip.RAGGED: 1})


@pytest.mark.parametrize(
    ("deck", "language", "pairs"),
    [
        ("Hello, friend;Hola, amigo", "es", [("Hello, friend", "Hola, amigo")]),
        ("car,coche; carro\nhouse,casa; hogar\n", "es", [("car", "coche"), ("house", "casa")]),
        ("Τι κάνεις;,How are you?\nΤι;,What?\n", "el", [("How are you?", "Τι κάνεις;"), ("What?", "Τι;")]),
        ("milk,молоко\u0301\nmy,мой\n", "ru", [("milk", "молоко"), ("my", "мой")]),
        ("dog: perro\nunit: unidad\n", "es", [("dog", "perro"), ("unit", "unidad")]),
    ],
)
def test_tiny_decks(deck, language, pairs, bring):
    assert pairs_of(bring(deck, language)) == pairs


def test_cells_that_a_spreadsheet_spoiled_are_skipped(bring):
    imported = bring(table([*PAIRS, ("-ing", "#NAME?"), ("tree", "#N/A"), ("year", "a?o")]))
    assert (pairs_of(imported), imported.skipped) == (PAIRS, {Skip.FORMULA: 2, Skip.DAMAGED: 1})


def test_attribution_is_kept(bring):
    assert bring(SAVED_AS["manythings"]).course.outline.attribution.endswith("CC BY 2.0 FR, by ana, luis.")
    assert "Tatoeba" in bring(SAVED_AS["Tatoeba"]).course.outline.attribution
    credited = table([("English", "Spanish", "Licence"), *((*pair, "By Eva") for pair in PAIRS)])
    assert bring(credited).course.outline.attribution == "By Eva"


def test_either_language_of_any_pair_can_be_the_one_to_learn(bring):
    spanish, german = bring(table(GERMAN)), bring(table(GERMAN), "de")
    assert (pairs_of(spanish), spanish.course.outline.prompt_language) == (GERMAN, "de")
    assert (pairs_of(german), german.course.outline.prompt_language) == ([pair[::-1] for pair in GERMAN], "es")


def test_an_unclear_column_is_asked_for(bring):
    with pytest.raises(UnclearColumnError, match=r"which column is in Finnish.*--answer-column"):
        bring(table(), "fi")
    assert pairs_of(bring(table(), "fi", answer_column=2)) == PAIRS
    with pytest.raises(UnclearColumnError, match="Column 3 holds no answers"):
        bring(table(), answer_column=3)


@pytest.mark.parametrize("typed", ["es", "ES", "spa", "es-MX", "es_ES", "Spanish", " español "])
def test_a_language_as_people_type_it(typed, bring):
    assert bring(table(), typed).course.outline.language == "es"


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ("", "is empty"),
        ("uno\ndos\n", "only one column"),
        ("English,Spanish\n", "has no notes"),
        ("English,Spanish\nsmile,🙂\nhm,\n", r"makes no exercises \(no words on one side: 2\)"),
        ("dog;??????\ncat;?????\n", "in place of letters"),
        ("{\\rtf1\\ansi dog,perro}", "is RTF"),
        ('[{"en": "dog", "es": "perro"}]', "or JSON"),
        ("English,Spanish,,English,Spanish\ndog,perro,,cat,gato\n", "side by side"),
        (bytes(range(256)), "not a text file"),
        (SAVED_AS["gzip"][:-20], "cut short"),
        (SAVED_AS["manythings"][:-20], "cut short"),
        (zipped({"a.csv": table(), "b.csv": table()}), "holds 2 decks"),
        (zipped({"photo.jpg": ""}), "holds no .txt"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_a_file_that_is_no_deck_says_why_and_leaves_nothing(deck, cause, bring, home):
    with pytest.raises(HabloError, match=cause):
        bring(deck)
    assert not home.exists()


@pytest.mark.parametrize(
    ("limit", "deck", "cause"),
    [
        ("MOST_FILE_BYTES", table(), "is over"),
        ("MOST_TEXT_BYTES", SAVED_AS["gzip"], "holds over"),
        ("MOST_TEXT_BYTES", SAVED_AS["manythings"], "holds over"),
        ("MOST_ROWS", table(), "over 5 rows"),
    ],
    ids=["file", "gzip", "zip", "rows"],
)
def test_limits(limit, deck, cause, bring, monkeypatch):
    monkeypatch.setattr(f"engine.importing.files.{limit}", 5)
    with pytest.raises(HabloError, match=cause):
        bring(deck)


def test_scripts(bring):
    russian = [("I am at home.", "Я дома."), ("Where is the station?", "Где вокзал?")]
    assert pairs_of(bring(table(russian), "ru")) == russian
    chinese = [("我饿了。", "Tengo hambre."), ("车站在哪里？", "¿Dónde está la estación?")]
    assert pairs_of(bring(table(chinese))) == chinese
    with pytest.raises(HabloError, match="no spaces"):
        bring(table(chinese), "zh")
    with pytest.raises(HabloError, match="right to left"):
        bring(table([("I am hungry.", "أنا جائع"), ("Where is the station?", "أين المحطة؟")]), "ar")
