import pytest

from engine.language.entry import Entry
from engine.language.lexicon import Lexicon, load_lexicon
from engine.language.names import describe
from engine.language.spanish import split_pronouns
from engine.language.spanish_spelling import attach_pronouns

PRESENT = "Mood=Ind Tense=Pres"


@pytest.mark.parametrize(
    ("language", "entry", "features", "forms"),
    [
        ("es", "pensar | verb", PRESENT, "pienso piensas piensa pensamos pensáis piensan"),
        ("es", "mantener | verb", "Tense=Past", "mantuve mantuviste mantuvo mantuvimos mantuvisteis mantuvieron"),
        ("es", "dormir | verb", "Mood=Sub Tense=Pres", "duerma duermas durmamos durmáis duerman"),
        ("es", "leer | verb", "Tense=Past", "leí leíste leyó leímos leísteis leyeron"),
        ("es", "seguir | verb", PRESENT, "sigo sigues sigue seguimos seguís siguen"),
        ("es", "huir | verb", PRESENT, "huyo huyes huye huimos huís huyen"),
        ("es", "empezar | verb", "Mood=Imp", "empieza empiece empecemos empezad empiecen"),
        ("es", "decir | verb", "Mood=Sub Tense=Imp Person=1 Number=Plur", "dijéramos dijésemos"),
        ("es", "joven | noun mf", "Number=Plur", "jóvenes"),
        ("es", "canción | noun f", "Number=Plur", "canciones"),
        ("es", "país | noun m", "Number=Plur", "países"),
        ("es", "lunes | noun m", "Number=Plur", "lunes"),
        ("es", "lápiz | noun m", "Number=Plur", "lápices"),
        ("es", "inglés | adj", "Gender=Fem", "inglesa inglesas inglesísima inglesísimas"),
        ("es", "malo | adj", "Gender=Masc Number=Sing", "malo mal malísimo"),
        ("en", "stop | verb", "", "stop stops stopped stopping"),
        ("en", "try | verb", "", "try tries tried trying"),
        ("en", "write | verb", "", "write writes wrote written writing"),
        ("en", "travel | verb", "Tense=Past", "traveled travelled"),
        ("en", "happy | adj", "", "happy happier happiest"),
        ("en", "knife | noun", "", "knife knives"),
        ("fr", "acheter | verb", PRESENT, "achète achètes achetons achetez achètent"),
        ("fr", "manger | verb", "Tense=Imp", "mangeais mangeait mangions mangiez mangeaient"),
        ("fr", "devenir | verb", PRESENT, "deviens devient devenons devenez deviennent"),
        ("fr", "finir | verb", "Mood=Sub", "finisse finisses finissions finissiez finissent"),
        ("fr", "falloir | verb", PRESENT, "faut"),
        ("fr", "beau | adj", "", "beau beaux belle belles bel"),
        ("fr", "cheval | noun m", "", "cheval chevaux"),
    ],
)
def test_inflection(language, entry, features, forms):
    entry = Entry.parse(f"{entry} |")
    lexicon = Lexicon(language).extended([entry])
    assert lexicon.inflect(entry.lemma, entry.pos, features.split()) == tuple(forms.split())
    assert all(entry.lemma in {word.lemma for word in lexicon.analyses(form)} for form in forms.split())


@pytest.mark.parametrize(
    ("verb", "pronouns", "form"),
    [
        ("da", ("me", "lo"), "dámelo"),
        ("dé", ("me",), "deme"),
        ("comer", ("lo",), "comerlo"),
        ("oír", ("la",), "oírla"),
        ("diciendo", ("se", "lo"), "diciéndoselo"),
        ("vamos", ("nos",), "vámonos"),
        ("sentad", ("os",), "sentaos"),
    ],
)
def test_pronouns_attach_and_come_off(verb, pronouns, form):
    assert attach_pronouns(verb, pronouns) == form
    assert (verb, pronouns) in [(word.text, parts) for word, parts in split_pronouns(form, load_lexicon("es").analyses)]


def test_misspellings_are_not_words():
    assert not any(map(load_lexicon("es").analyses, ["damelo", "pescdo", "penso", "jovenes"]))


@pytest.mark.parametrize(
    ("language", "form", "meaning"),
    [
        ("es", "Como", "I eat"),
        ("es", "hermana", "sister"),
        ("es", "comieron", "they ate"),
        ("fr", "mangerons", "we will eat"),
        ("en", "ate", "comer (pasado)"),
    ],
)
def test_a_meaning_fits_its_form(language, form, meaning):
    assert meaning in [word.meaning for word in load_lexicon(language).analyses(form)]


def test_lemmas_are_those_of_the_readings():
    lexicon = load_lexicon("es")
    for form in ("Fue", "la", "dámelo", "pescdo"):
        assert lexicon.lemmas(form) == {word.lemma for word in lexicon.analyses(form)}


def test_numbers_have_values():
    assert [load_lexicon("es").value(word) for word in ("Veintidós", "quinientas", "gato")] == [22, 500, None]


def test_another_language_has_only_the_words_that_it_is_given():
    assert load_lexicon("de").analyses("Hund") == ()
    [dog, *_] = load_lexicon("de").extended([Entry.parse("Hund | noun m | dog")]).analyses("hund")
    assert (dog.lemma, dog.pos, dog.meaning) == ("Hund", "NOUN", "dog")


def test_a_verb_whose_meaning_is_only_a_remark_keeps_it():
    lexicon = Lexicon("es").extended([Entry.parse("googlear | verb | to (look up online)")])
    assert lexicon.analyses("googleo")[0].meaning == "to (look up online)"


def test_tags_read_as_plain_english():
    [word] = load_lexicon("es").analyses("comieron")
    assert describe(word) == "verb comer: simple past, 3rd person, plural"
