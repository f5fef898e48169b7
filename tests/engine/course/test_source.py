import pytest

from engine.course.assembly import assemble, find_mistakes
from engine.course.source import read_source
from engine.language.lexicon import load_lexicon

SOURCE = """\
course: Pets
language: es

unit: Ferrets
grammar: Plurals
point: NOUN+Number=Plur
note: Add -es.
note: The accent goes.
+ hurón | noun m | ferret
I have two ferrets. = [|Yo] tengo dos hurones.
He came. = Vino{venir}.

unit: At the vet
scene: Checking in
> Hello. = Hola.
Good morning. (formal) = Buenos días.
> Is it yours? = ¿Es suyo?
Yes. = Sí.
> Its name? = ¿Su nombre?
Pablo. = Pablo.
"""


def test_a_source_becomes_a_course():
    source = read_source([("pets.txt", SOURCE)])
    assert find_mistakes(source, "es") == []
    course = assemble("pets", source, load_lexicon("es").extended(source.entries.values()))
    first, second, *_ = course.exercises
    assert (course.outline.title, course.units.tolist()) == ("Pets", [0, 0, 1, 1, 1])
    assert (first.answer, first.accepted) == ("Tengo dos hurones.", "[|Yo] tengo dos hurones.")
    assert course.outline.units[0].note == "Add -es.\nThe accent goes."
    assert [word.lemma for word in first.words if course.outline.units[0].is_shown_by(word)] == ["hurón"]
    assert second.words[0].lemma == "venir"
    exchange = course.outline.scenes[0].exchanges[0]
    assert (exchange.line, course.exercises[exchange.exercise].prompt) == ("Hola.", "Good morning. (formal)")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("No equals sign", "prompt = answer"),
        ("A cat. = Un [gato|minino.", "never closed"),
        ("Go. (formal) || Leave. = Váyase.", "after the last ||"),
        ("He came. = Llegó.", "also at pets.txt:11"),
        ("Hush. = ...", "no words"),
        ("+ hurón | noun m | polecat", "also declared at pets.txt:9"),
        ("+ gato | animal | cat", "not a kind"),
        ("+ /gata | noun | cat", "lemma | kind | meaning"),
        ("+ llamarse | verb | to be called", "bare infinitive"),
        ("+ echar de menos | verb | to miss", "bare infinitive"),
        ("> Hi. = Hola.", "must follow"),
        ("scene: Too short", "3 to 5"),
        ("note:", "nothing after it"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(line, complaint):
    source = read_source([("pets.txt", SOURCE), ("more.txt", f"unit: More\n{line}")])
    [mistake] = map(str, find_mistakes(source, "es"))
    assert mistake.startswith("more.txt:2: ")
    assert complaint in mistake


def test_all_mistakes_are_reported_at_once():
    source = read_source([("bad.txt", "Hi. = Hola.\r\nunit: One\r\noops\r\n+ oops")])
    assert [mistake.place.line for mistake in find_mistakes(source, "es")] == [1, 3, 4]


def test_a_third_person_verb_means_you_where_the_prompt_says_so():
    source = read_source(
        [("shop.txt", "unit: Shop\nDo you sell it? (plural) = ¿Lo venden?\nThey sell it. = Lo venden.")]
    )
    course = assemble("shop", source, load_lexicon("es"))
    assert [exercise.words[1].meaning for exercise in course.exercises] == ["you sell (plural)", "they sell"]
