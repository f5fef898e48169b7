"""Turns a parsed source into a course."""

import re
from collections.abc import Mapping, Sequence

from engine.course.course import Course, Outline
from engine.course.exercise import Exchange, Exercise, Scene, Word
from engine.course.source import Mistake, Place, Sentence, Side, Source
from engine.language.lexicon import Lexicon
from engine.language.morphology import morphology_of
from engine.language.tagger import tag_text
from engine.language.text import split_words

EXCHANGES = range(3, 6)

Parses = Mapping[str, Sequence[Word]]


def assemble(course_id: str, source: Source, lexicon: Lexicon, parses: Parses | None = None) -> Course:
    """The course, tagged by a lexicon that holds the source's entries. Of sentences that share a prompt, one stays."""
    exercises: dict[str, Exercise] = {}
    for number, unit in enumerate(source.units):
        for sentence in unit.sentences:
            words = tag_answer(sentence, lexicon, parses or {})
            if words:
                exercise = Exercise(sentence.prompt.cued, sentence.answer.text, sentence.answer.notation, words, number)
                exercises.setdefault(exercise.prompt, exercise)
    numbers = {prompt: number for number, prompt in enumerate(exercises)}
    scenes = tuple(
        Scene(
            scene.title,
            tuple(
                Exchange(cue.answer.text, cue.prompt.text, numbers[reply.prompt.cued])
                for cue, reply in zip(scene.cues, scene.replies, strict=False)
                if reply.prompt.cued in numbers
            ),
        )
        for scene in source.scenes
    )
    header, units = source.header, tuple(unit.unit for unit in source.units)
    title, prompt_language = header.get("course", course_id), header.get("prompt-language", "en")
    outline = Outline(course_id, title, lexicon.language, prompt_language, units, scenes, header.get("attribution", ""))
    return Course.of(outline, list(exercises.values()))


def tag_answer(sentence: Sentence, lexicon: Lexicon, parses: Parses) -> tuple[Word, ...]:
    text, hinted = sentence.answer.text, sentence.answer.alternatives.shown.hints
    hints = {len(split_words(start, lexicon.language)) - 1: lemma for start, lemma in hinted}
    words = tag_text(text, lexicon, sentence.prompt.cued, hints, parses.get(text, ()))
    if lexicon.language == "es" and sentence.prompt.alternatives.cue in ("formal", "plural"):
        return tuple(_as_you(word, sentence.prompt, lexicon) for word in words)
    return words


def _as_you(word: Word, prompt: Side, lexicon: Lexicon) -> Word:
    """Alone, "venden" means "they sell", but beside "Do you sell bread? (plural)" it means "you sell"."""
    if not word.tags >= {"Person=3", "VerbForm=Fin"} or "Mood=Imp" in word.features:
        return word
    wanted = {"Person=2", "Number=Sing", *(tag for tag in word.features if tag.startswith(("Mood", "Tense")))}
    readings = (reading for form in lexicon.inflect(word.lemma, word.pos, wanted) for reading in lexicon.analyses(form))
    said = set(split_words(prompt.text.lower(), "en"))
    for reading in readings:
        sense = re.split(r",| \(", reading.meaning)[0]
        if reading.tags >= {word.lemma, *wanted} and sense and said.issuperset(sense.split()):
            return word._replace(meaning=f"{sense} ({prompt.alternatives.cue})")
    return word


def find_mistakes(source: Source, language: str) -> list[Mistake]:
    """Mistakes that no course may have: those in single lines, and those between lines."""
    mistakes = list(source.mistakes)
    prompts: dict[str, Place] = {}
    for place, prompt, answer in source.sentences:
        if prompts.setdefault(prompt.cued, place) != place:
            mistakes.append(Mistake(place, f"this prompt is also at {prompts[prompt.cued]}; change or remove one"))
        if not split_words(answer.text, language):
            mistakes.append(Mistake(place, "the answer has no words"))
    lemmas: dict[tuple[str, str], Place] = {}
    for place, entry in source.entries.items():
        if (first := lemmas.setdefault((entry.lemma, entry.pos), place)) != place:
            mistakes.append(Mistake(place, f"the word {entry.lemma} is also declared at {first}; remove one"))
        if not morphology_of(language).can_inflect(entry):
            mistakes.append(Mistake(place, f"{entry.lemma} cannot be conjugated; declare its bare infinitive alone"))
    for scene in source.scenes:
        if len(scene.cues) != len(scene.replies) or len(scene.cues) not in EXCHANGES:
            mistakes.append(
                Mistake(scene.place, "a scene needs 3 to 5 tutor's lines, each with a learner's line after it")
            )
    return mistakes
