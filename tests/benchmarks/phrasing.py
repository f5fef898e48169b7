"""Words 500 turns on held-out sentences, checks the phraser's guarantees, and times it."""

import re
import time
from collections import Counter
from pathlib import Path

import click
import numpy as np

from engine.course.catalog import load_course
from engine.language.text import split_words
from engine.models.bundle import SHIPPED, Bundle
from engine.phrasing.constraints import WIDTH
from engine.phrasing.phraser import Phraser
from engine.phrasing.situation import Outcome, Reply, Situation
from engine.tracing.observation import Format
from export.phraser.corpus import split_of

TURNS = 500
FORMATS = [Format.TRANSLATE] * 6 + [Format.BANK, Format.STUDY, Format.LISTEN, Format.CONVERSE]
OUTCOMES = [Outcome.CORRECT] * 7 + [Outcome.ALMOST, Outcome.WRONG, Outcome.WRONG, Outcome.GAVE_UP]
PRAISE = re.compile(
    r"\b(good|great|nice\w*|well|right|perfect\w*|excel\w*|correct[oa]?|bien|buen\w*|genial|bravo|parfait|super|bon)\b",
    re.IGNORECASE,
)


def faults(situation, wording):
    """The promises that a wording breaks, judged without the phraser's own constraints."""
    spoken, secret = ({*split_words(text.lower(), situation.language)} for text in (wording.talk, situation.answer))
    missed = situation.reply and situation.reply.outcome is not Outcome.CORRECT
    broken = {
        "ill formed": not re.fullmatch(r"(.+[.!?] ){0,3}[^.!?:]+:", wording.talk) or len(wording.talk) > WIDTH,
        "leak": spoken & secret,
        "praise after a miss": missed and PRAISE.search(wording.talk),
    }
    return [fault for fault in broken if broken[fault]]


def most_repeats(texts):
    """The most times that one text occurs in 100 consecutive turns."""
    return max(max(Counter(texts[start : start + 100]).values()) for start in range(max(len(texts) - 99, 1)))


def sentences(course_ids, split, rng):
    found = {}
    for course in map(load_course, course_ids):
        for exercise in course.exercises:
            english = exercise.answer if course.outline.language == "en" else exercise.prompt
            if split in ("all", split_of(english)):
                found.setdefault(english, []).append((exercise, english, course.outline.language))
    chosen = [versions[rng.integers(len(versions))] for versions in found.values()]
    return [chosen[number] for number in rng.permutation(len(chosen))[:TURNS]]


def converse(phraser, chosen, rng):
    """Yields each turn and its CPU seconds, for a learner who grows from knowing nothing to 80%."""
    reply, recent = None, []
    for turn, (exercise, english, language) in enumerate(chosen):
        situation = Situation(
            exercise.prompt,
            exercise.answer,
            english,
            language,
            FORMATS[rng.integers(len(FORMATS))],
            exercise.accepted,
            reply,
            difficulty=rng.uniform(0, 0.45),
            has_new_words=rng.random() < 0.3,
            strength=0.8 * turn / len(chosen),
            recent=tuple(recent),
        )
        start = time.process_time()
        wording = phraser.phrase(situation, rng)
        yield situation, wording, time.process_time() - start
        recent.append(wording.talk)
        pos = rng.choice(["", "", "VERB", "NOUN", "ADP"])
        reply = Reply(OUTCOMES[rng.integers(len(OUTCOMES))], exercise.answer, pos)


@click.command(help=__doc__)
@click.argument("course_ids", nargs=-1, required=True)
@click.option("--split", default="test", type=click.Choice(["test", "validation", "all"]), help="Which sentences.")
@click.option("--models", default=SHIPPED, type=click.Path(path_type=Path), help="The bundle.")
@click.option("--show", is_flag=True, help="Print each lead-in and its English sentence, to be judged for fit.")
def main(course_ids, split, models, show):
    import onnxruntime  # noqa: F401  Loaded beforehand, as all the models share it.

    rng = np.random.default_rng(0)
    start = time.process_time()
    phraser = Phraser(Bundle(models))
    load = time.process_time() - start
    situations, wordings, seconds = zip(*converse(phraser, sentences(course_ids, split, rng), rng), strict=True)
    if show:
        for situation, wording in zip(situations, wordings, strict=True):
            print(wording.lead_in, situation.english, sep="\t")
    broken = Counter(fault for found in map(faults, situations, wordings) for fault in found)
    print(f"{len(wordings)} turns; faults: {dict(broken) or 'none'}")
    for part in ("reaction", "lead_in"):
        texts = [getattr(wording, part) for wording in wordings]
        print(f"{part}: {len(set(texts))} distinct, at most {most_repeats(texts)} alike in 100 turns")
    print(f"lead-ins with a scene: {np.mean([bool(re.search('[.!?] ', w.lead_in)) for w in wordings]):.0%}")
    median, worst = 1000 * np.percentile(seconds, [50, 99])
    print(f"load {1000 * load:.0f} ms; a turn {median:.1f} ms, 99th percentile {worst:.1f} ms")


if __name__ == "__main__":
    main()
