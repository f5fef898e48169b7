import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.grading.grade import Verdict
from engine.grading.grader import Grader
from engine.grading.notation import parse
from engine.importing.cards import make_cards
from engine.importing.cleaning import clean
from engine.importing.deck import Deck, Note, Sheet, Skip
from engine.language.text import split_words
from tests.engine.importing.decks import PAIRS, table


def cards_of(prompt, answer, language="es"):
    notes = [Note([clean(cell) for cell in pair]) for pair in [(prompt, answer), *PAIRS]]
    return make_cards(Deck([Sheet(["English", language], notes)]), language, None, lambda *_: None)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<div>el&nbsp;<b>ni&ntilde;</b>o</div><div>come</div>[sound:nino.mp3]", "el niño come"),
        ("<style>b {}</style>uno<br>dos<img src='a.png'>", "uno dos"),
        ("a < b & c", "a < b & c"),
        ("<b>Me llamo</b> <nombre>.<br/>", "Me llamo <nombre>."),
        ("<o:p>uno</o:p><font color=red> dos<i> tres</span><!-- x -->", "uno dos tres"),
        ("&lt;nombre&gt;&#32;y&nbspyo", "<nombre> y yo"),
        ("\x1b[31mrojo\x1b[0m\x00 \u202eazul\u200f", "rojo azul"),
        ("nin\u0303o\tno\n**sí**", "niño no sí"),
        ("la puerta______?", "la puerta ___?"),
    ],
)
def test_a_cell_becomes_plain_text(cell, text):
    assert clean(cell) == text


@pytest.mark.parametrize(
    "cell",
    [
        "My name is <name>.",
        "at <time> on <a day>",
        "<style> matters",
        "<title> and <object>",
        "a<b and c>d",
        "write to <ana@example.org>",
        "> & <",
        "this <!-- that",
        "rock&not roll",
    ],
)
def test_text_that_only_looks_like_html_stays(cell):
    assert clean(cell) == cell


@pytest.mark.parametrize(
    ("prompt", "cell", "answers"),
    [
        ("truck", "camión / camioneta", "camión|camioneta"),
        ("I'm lost.", "Estoy perdido/da.", "Estoy perdido.|Estoy perdida."),
        ("a good friend", "buen amigo/a", "buen amigo|buen amiga"),
        ("I'm a tired boss.", "Soy jefe(a) cansado/a.", "Soy jefe cansado.|Soy jefa cansada."),
        ("___ months", "___ mes(es)", "___ mes|___ meses"),
        ("Where is the train?", "¿Dónde está el tren/metro hoy?", "¿Dónde está el tren hoy?|¿Dónde está el metro hoy?"),
        ("I want a meal.", "Quiero el almuerzo/la cena.", "Quiero el almuerzo.|Quiero la cena."),
        ("good day", "buenos días/buen día", "buenos días|buen día"),
        ("Look!", "¡Mira! / ¡Mire!", "¡Mira!|¡Mire!"),
        ("Wow, nice!", "¡Vaya!, ¡qué bien!", "¡Vaya!, ¡qué bien!"),
        ("car", "coche (Spain), carro (Mexico)", "coche|carro|coche, carro"),
        ("juice", "jugo; Spain: zumo", "jugo|zumo"),
        ("yes please", "sí, por favor", "sí, por favor"),
        ("If it rains I stay.", "Si llueve, me quedo; si no, salgo.", "Si llueve, me quedo; si no, salgo."),
        ("I go at 30.", "Voy a 30 km/h.", "Voy a 30 km/h."),
        ("I speak.", "Hablo (mucho).", "Hablo.|Hablo mucho."),
        ("half", "medio (MEH-dyoh)", "medio"),
        ("dog", "perro /ˈpero/ [m]", "perro"),
        ("ham", "jamón. This is the word that you need in a shop.", "jamón."),
    ],
)
def test_alternatives(prompt, cell, answers):
    assert cards_of(prompt, cell).cards[0].answers == answers.split("|")


@pytest.mark.parametrize(
    ("cell", "answer", "prompt"),
    [
        ("Hello (informal) (<i>OH-lah</i>)", "Hola", "Hello (informal)"),
        ("two (dohs)", "dos", "two"),
        ("bar (building) (m. bahr)", "bar", "bar (building)"),
        ("juice (HOO-goh), (THOO-moh)", "jugo, zumo", "juice"),
        ("dog [ˈpe.ro]", "perro", "dog"),
        ("to eat (as in comer pan)", "comer", "to eat"),
        ("hello (privet)", "привет", "hello"),
    ],
)
def test_a_prompt_keeps_its_cues_but_does_not_give_the_answer_away(cell, answer, prompt):
    assert cards_of(cell, answer).cards[0].prompt == prompt


@pytest.mark.parametrize(
    ("prompt", "answer", "reason"),
    [
        ("Stress " + "falls somewhere " * 30, "acento", Skip.TOO_LONG),
        ("x" * 30_000, "acento", Skip.TOO_LONG),
        ("like 'ny' in \"canyon\"", "ñ", Skip.SPELLING),
        ("They have no capital.", "What do you know about the days?", Skip.OTHER_LANGUAGE),
        ("year", "a\ufffdo", Skip.DAMAGED),
        ("", "año", Skip.ONE_SIDED),
    ],
    ids=lambda value: value[:20],
)
def test_a_note_that_makes_no_exercise_is_counted(prompt, answer, reason):
    made = cards_of(prompt, answer)
    assert (made.skipped, len(made.cards)) == ({reason: 1}, len(PAIRS))


def test_a_note_that_was_typed_the_other_way_round_is_turned():
    assert cards_of("Quiero comer pan.", "I want to eat bread.").cards[0][:2] == (
        "I want to eat bread.",
        ["Quiero comer pan."],
    )


def test_repeated_prompts_accept_each_answer_and_deck_text_is_never_notation(bring):
    course = bring(table([("Go.", "Ve."), ("Go.", "Vete."), ("a or b", "{a} | b \\ c"), *PAIRS])).course
    go, odd = course.exercises[:2]
    verdicts = [Grader(course).grade(go, typed).verdict for typed in ("ve", "vete", "come")]
    assert verdicts == [Verdict.CORRECT, Verdict.CORRECT, Verdict.WRONG]
    assert parse(odd.accepted).shown.text == odd.answer == "{a} | b \\ c"


PIECES = st.sampled_from(
    [*'/ /,;:()[]<>&.?¿-"_|\\\x01', " / ", ", ", "<![", "{{c1::", "}}", "::", "amigo", "a", "el ", " or "]
)


@given(st.lists(PIECES).map("".join), st.lists(PIECES).map("".join))
def test_any_note_is_skipped_or_makes_cards_with_words(prompt, answer):
    for card in cards_of(f"friend {prompt}", f"amigo{answer}").cards:
        assert card.prompt.isprintable()
        assert all(text.isprintable() and split_words(text, "es") for text in card.answers)
