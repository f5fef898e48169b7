import pytest

from engine.course.catalog import load_course
from engine.language.lexicon import load_lexicon
from engine.language.names import FEATURES, PARTS_OF_SPEECH
from export.courses.build import SOURCES, build, course_ids
from tests.benchmarks.courses import beyond_a_beginner, coverage, lemma_uses

RELATIONS = (
    "acl advcl advmod amod appos aux case cc ccomp compound conj cop csubj det discourse expl "
    "fixed flat iobj mark nmod nsubj nummod obj obl parataxis root vocative xcomp"
)


@pytest.mark.parametrize("course_id", course_ids())
def test_the_shipped_course_is_what_its_sources_build(course_id):
    built = build(SOURCES / course_id)
    assert list(map(str, built.mistakes)) == []
    is_fresh = built.course.fingerprint == load_course(course_id).fingerprint
    assert is_fresh and built.lexicon.dump() == load_lexicon(course_id).dump(), "run `hablo-export courses`"


@pytest.mark.parametrize(
    ("course_id", "sentences", "lemmas"), [("es", 2400, 1200), ("en", 2400, 1200), ("fr", 1000, 600)]
)
def test_a_course_is_large_and_repeats_its_words(course_id, sentences, lemmas):
    course = load_course(course_id)
    uses = lemma_uses(course)
    assert len(course.exercises) >= sentences
    assert len(uses) >= lemmas
    assert sum(count >= 3 for count in uses.values()) >= 0.8 * len(uses)


@pytest.mark.parametrize("course_id", course_ids())
def test_a_beginner_finds_a_sentence_with_two_new_words_until_the_very_end(course_id):
    course = load_course(course_id)
    assert len(beyond_a_beginner(course)) < 0.02 * len(course.exercises)


@pytest.mark.parametrize("course_id", course_ids())
def test_every_word_is_fully_tagged_in_terms_that_have_names(course_id):
    words = list(load_course(course_id).words)
    assert [word for word in words if not (word.lemma and word.pos and word.dependency and word.meaning)] == []
    tags = {tag for word in words for tag in (word.pos, *word.features, word.dependency)}
    assert tags - {*PARTS_OF_SPEECH, *FEATURES, *RELATIONS.split()} == set()


def test_spanish_has_400_lines_in_scenes():
    assert sum(len(scene.exchanges) for scene in load_course("es").outline.scenes) >= 400


def test_spanish_covers_everyday_text(outside_data):
    assert coverage(load_course("es"), outside_data / "tatoeba" / "spa.txt.gz") >= 0.78
