import os

import pytest

from engine.errors import HabloError
from engine.language.lexicon import load_lexicon
from engine.language.tagger import tag_text
from export.courses.build import build
from export.courses.dependencies import correct_dependencies
from export.courses.tagging import tag_sentences

SPANISH = """\
language: es
unit: Food
grammar: Verbs
point: comer
note: Como means I eat.
+ comer | verb | to eat
+ pan | noun m | bread
I ate. = Comí.
I eat bread. = Como pan.
I'm eating bread. (formal) = Como pan.
"""
ENGLISH = """\
language: en
prompt-language: es
reverses: es
unit: Now
grammar: The present
point: Tense=Pres
note: Presente.
from: 1
unit: Then
grammar: The past
point: Tense=Past
note: Pasado.
+ eat | verb | comer
+ bread | noun | pan
"""


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).mkdir()
        (tmp_path / name / "course.txt").write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("I eat cheese. = Como [pan|queso].", "Undeclared: queso"),
        ("I have bread. = Tengo pan.", "No meaning for Tengo"),
        ("+ llamarse | verb | to be called", "bare infinitive"),
        ("Bread. = Pan{comer}.", "not a form of it"),
        ("unit: Later\ngrammar: Future\nnote: Soon.\npoint: Tense=Fut\nBread. = Pan.", "`point:`"),
        ("unit: Bare\npoint: pan\nBread. = Pan.", "needs a `grammar:`"),
    ],
)
def test_the_build_rejects(write, lines, complaint):
    [mistake] = map(str, build(write("es", SPANISH + lines)).mistakes)
    assert mistake.startswith("es/course.txt:11: ")
    assert complaint in mistake


def test_a_reversed_course_merges_prompts_and_waits_for_grammar(write):
    write("es", SPANISH)
    built = build(write("en", ENGLISH))
    assert built.mistakes == []
    assert [(e.unit, e.prompt, e.accepted) for e in built.course.exercises] == [
        (0, "Como pan.", "I eat bread. || I'm eating bread."),
        (1, "Comí.", "I ate."),
    ]


def test_new_sentences_ask_for_spacy(write, monkeypatch):
    monkeypatch.delenv("HABLO_SPACY", raising=False)
    with pytest.raises(HabloError, match="set HABLO_SPACY"):
        build(write("es", SPANISH), reparse=True)


@pytest.mark.parametrize(
    ("language", "text", "labels"),
    [
        ("es", "Yo como pan, Ana.", "nsubj root obj vocative"),
        ("es", "La casa de Ana es muy grande.", "det nsubj case nmod cop advmod root"),
        ("es", "Me gusta el café.", "iobj root det nsubj"),
        ("es", "Creo que ha comido para dormir.", "root mark aux ccomp mark advcl"),
        ("es", "El hombre que vive aquí está cansado.", "det nsubj nsubj acl advmod cop root"),
        ("fr", "Je ne l'ai pas vu hier.", "nsubj advmod obj aux advmod root advmod"),
    ],
)
def test_dependency_labels_follow_from_the_tags(language, text, labels):
    words = [word._replace(dependency="nsubj") for word in tag_text(text, load_lexicon(language))]
    assert [word.dependency for word in correct_dependencies(words, text, language)] == labels.split()


@pytest.mark.skipif("HABLO_SPACY" not in os.environ, reason="set HABLO_SPACY to a Python that has spaCy")
def test_spacy_tags_only_the_words_that_the_lexicon_lacks():
    [(verb, noun)] = tag_sentences([["Como", "alcachofas"]], "es")
    assert (verb.lemma, verb.dependency, noun.pos, noun.dependency) == ("comer", "root", "NOUN", "obj")
