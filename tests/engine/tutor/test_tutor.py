from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.clock import DAY
from engine.errors import HabloError
from engine.grading.grade import Verdict
from engine.history.amendment import Kind
from engine.history.answer import Purpose
from engine.history.history import History
from engine.tracing.observation import Format, Help
from engine.tutor import replay
from tests.engine.tutor.sitting import Sitting


@pytest.fixture
def sitting(spanish, bundle):
    return Sitting(spanish, bundle)


def test_a_word_is_shown_with_its_meaning_before_it_is_asked_for(sitting):
    met = set()
    for question in sitting.practise(25):
        new = {word.form for word in question.words if word.pos != "PROPN"} - met
        if not sitting.tutor.memory.level.share > 0.1:
            assert new == {word.form for word in question.shown_words}
        assert len(new) <= 2 or question.format is Format.CONVERSE
        assert question.prompt in question.text
        met |= new
    assert len(met) > 10


def test_learners_with_different_histories_get_different_questions(spanish, bundle):
    strong = Sitting(spanish, bundle).practise(15)
    weak = Sitting(spanish, bundle).practise(15, lambda question: "")
    assert strong[0] == weak[0]
    assert [question.prompt for question in strong] != [question.prompt for question in weak]


def test_a_restart_carries_on_where_the_last_sitting_stopped(spanish, bundle, tmp_path):
    with History(tmp_path / "history.db") as history:
        first = Sitting(spanish, bundle, history, terse=True)
        first.practise(30)
        upcoming = first.ask()
    with History(tmp_path / "history.db") as history:
        second = Sitting(spanish, bundle, history, terse=True)
        second.now = first.now
        assert second.ask() == upcoming
        assert second.tutor.standing(second.now).asked == 30


def test_undo_restores_the_state_and_the_next_question_exactly(sitting):
    sitting.practise(24)
    state, question = sitting.state(), sitting.ask()
    sitting.tutor.answer(question, "zzz", sitting.now)
    assert sitting.state() != state
    assert sitting.tutor.undo() == question
    assert (sitting.state(), sitting.ask()) == (state, question)


@settings(max_examples=12)
@given(
    st.lists(
        st.sampled_from(["right", "wrong", "claim", "undo", "retry", "night", "clock back"]), min_size=10, max_size=30
    )
)
def test_the_live_state_equals_one_rebuilt_from_the_answers(spanish, bundle, actions):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(replay, "_SNAPSHOT_EVERY", 3)
        live, turns = Sitting(spanish, bundle, terse=True), []
        for action in actions:
            if action in ("right", "wrong"):
                question = live.ask()
                turns.append((question, live.answer(question, question.answer if action == "right" else "un zzz")))
            elif action in ("night", "clock back"):
                live.now = live.now.after(DAY if action == "night" else -3 * DAY)
            elif turns and action == "undo":
                assert live.tutor.undo() == turns.pop()[0]
            elif turns and action == "retry":
                turns.append((again := turns[-1][0].again(), live.answer(again, again.answer)))
            elif turns and turns[-1][1].marked.verdict is Verdict.WRONG:
                turns[-1] = turns[-1][0], live.tutor.claim(turns[-1][1])
        copy = History()
        copy.merge(live.history.answers("es"))
        assert live.state() == replay_state(spanish, bundle, copy)
        assert (
            live.tutor.memory.known(live.now).tolist()
            == replay.replay_memory(spanish, live.history).known(live.now).tolist()
        )


def test_the_memory_alone_is_replayed_once_and_misleads_no_tutor(spanish, bundle, monkeypatch):
    monkeypatch.setattr(replay, "_LONG_REPLAY", 3)
    live = Sitting(spanish, bundle)
    live.practise(4)
    known = replay.replay_memory(spanish, live.history).known(live.now).tolist()
    with monkeypatch.context() as patched:
        patched.delattr(replay.Memory, "observe")
        assert replay.replay_memory(spanish, live.history).known(live.now).tolist() == known
    assert replay_state(spanish, bundle, live.history) == live.state()


def replay_state(course, bundle, history):
    rebuilt = replay.Replay(course, bundle, history)
    rebuilt.catch_up()
    return rebuilt.state()


def test_two_copies_see_each_others_answers_and_undos(spanish, bundle, tmp_path):
    with History(tmp_path / "history.db") as one, History(tmp_path / "history.db") as other:
        first, second = Sitting(spanish, bundle, one), Sitting(spanish, bundle, other)
        for _ in range(3):
            first.practise(2)
            second.practise(1)
        first.tutor.undo()
        assert second.tutor.memory.answers == 8
        assert first.state() == second.state()


def test_i_was_right_regrades_accepts_from_then_on_and_can_be_taken_back(sitting):
    question = sitting.ask()
    claimed = sitting.tutor.claim(sitting.answer(question, "saludos cordiales"))
    assert claimed.grade.verdict is Verdict.CORRECT
    assert sitting.tutor.standing(sitting.now).passed == 1
    assert sitting.answer(question, "Saludos cordiales.").grade.verdict is Verdict.CORRECT
    assert sitting.tutor.claim(claimed).grade.verdict is Verdict.WRONG
    assert sitting.answer(question, "saludos cordiales").grade.verdict is Verdict.WRONG


def test_undoing_a_claimed_answer_takes_the_claim_back(sitting):
    sitting.tutor.claim(sitting.answer(sitting.ask(), "saludos cordiales"))
    sitting.tutor.undo()
    assert sitting.tutor.amendments(Kind.ACCEPT) == []


def test_giving_up_cannot_be_claimed(sitting):
    with pytest.raises(HabloError, match="no words were typed"):
        sitting.tutor.claim(sitting.answer(sitting.ask(), " ? "))


def test_a_skip_lasts_for_the_sitting_and_hiding_for_good(spanish, bundle, sitting):
    first = sitting.ask()
    sitting.tutor.skip(first)
    assert sitting.ask().prompt != first.prompt
    assert Sitting(spanish, bundle, sitting.history).ask().prompt == first.prompt
    sitting.tutor.hide(sitting.tutor.undo())
    assert Sitting(spanish, bundle, sitting.history).ask().prompt != first.prompt


def test_skipping_a_retry_leaves_the_sentence_in(sitting):
    first = sitting.ask()
    sitting.tutor.skip(first.again())
    assert sitting.ask().prompt == first.prompt


def test_hints_are_recorded_with_the_answer(spanish, sitting):
    exercise = next(exercise for exercise in spanish.exercises if len(exercise.words) == 3)
    question = replace(sitting.ask(), prompt=exercise.prompt, words=exercise.words, help=(Help.NONE,) * 3)
    hinted = question.with_hint().with_hint()
    assert hinted.hint.startswith(exercise.words[0].text) and "_" in hinted.hint
    assert sitting.answer(hinted, exercise.answer).help == (Help.SHOWN, Help.HINT, Help.HINT)
    assert hinted.with_hint().with_hint().format is Format.STUDY


def test_someone_who_knows_the_language_is_placed_past_the_greetings(spanish, bundle):
    questions = Sitting(spanish, bundle, placed=("es",)).practise(30)
    practice = [question for question in questions if question.purpose is Purpose.PRACTICE]
    assert 15 <= len(practice) <= 27
    assert spanish.outline.units[0].title not in {question.unit for question in practice}
    assert not any(question.shown_words for question in questions if question.purpose is Purpose.PLACEMENT)


def test_a_placement_keeps_to_the_sentences_that_are_allowed(spanish, bundle):
    sitting = Sitting(spanish, bundle, placed=("es",))
    sitting.tutor.hide(hidden := sitting.ask())
    question = sitting.ask()
    assert question.prompt != hidden.prompt and question.purpose is Purpose.PLACEMENT
    assert len(question.words) > 3  # A greeting, which the scheduler would choose, tells little about a level.


def test_practising_one_unit_keeps_to_it(spanish, sitting):
    sitting.tutor.focus_on_unit(3)
    assert {question.unit for question in sitting.practise(8)} == {spanish.outline.units[3].title}


def test_a_sentence_can_be_added_corrected_and_taken_back(spanish, sitting):
    question, count = sitting.ask(), len(spanish.exercises)
    sitting.tutor.write_sentence("The [red] llama.", "La llama [roja].")
    sitting.tutor.write_sentence(question.prompt, "Muy buenas a todos.")
    course = sitting.tutor.course
    assert len(course.exercises) == count + 1
    assert course.exercises[course.find("The [red] llama.")].answer == "La llama [roja]."
    assert [course.words[token] for token in course.tokens] == [
        word for each in course.exercises for word in each.words
    ]
    assert sitting.answer(question, "muy buenas a todos").grade.verdict is Verdict.CORRECT
    for amendment in sitting.tutor.amendments(Kind.WRITE):
        sitting.tutor.take_back(amendment)
    assert sitting.tutor.course is spanish
    assert sitting.tutor.memory.answers == 1


def test_why_gives_the_models_numbers_without_the_answer(sitting):
    sitting.practise(5)
    question = sitting.ask()
    reasons = sitting.tutor.why(question, sitting.now)
    assert [word.text for word in reasons.words] == [word.text for word in question.words]
    assert reasons.candidates[0][0] == question.prompt
    assert "%" in reasons.summary and question.answer not in reasons.summary


def test_marking_a_draft_stores_nothing_and_follows_the_settings(spanish, bundle):
    sitting = Sitting(spanish, bundle)
    question = next(question for question in sitting.practise(5) if "í" in question.answer)
    draft = question.answer.replace("í", "i")
    lenient = sitting.tutor.mark(question, draft, sitting.now).grade
    sitting.tutor.settings = replace(sitting.tutor.settings, strict_accents=True)
    assert sitting.tutor.memory.answers == 5
    assert (lenient.verdict, sitting.answer(question, draft).grade.verdict) == ("almost", "wrong")
