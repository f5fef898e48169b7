"""Every speed budget, measured side by side in one run: `make bench`."""

import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import click
import numpy as np

from engine.clock import Moment
from engine.course.catalog import load_course
from engine.history.profile import Profile
from engine.simulation.learners import make_learner
from engine.simulation.typist import Typist
from tests.benchmarks.speed.histories import profile_with
from tests.benchmarks.speed.stock import stock_turns
from tests.benchmarks.speed.terminal import F2, KEY, Terminal
from tui.launch import Launch

SHORT, LONG = 100, 100_000
ROUNDS = 15
TURNS_A_ROUND = 10
IDLE_SECONDS = 5


@click.command()
@click.option("--keep", type=click.Path(path_type=Path), help="A folder for the set-up, so that a second run skips it.")
def main(keep):
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)
        os.environ["HABLO_HOME"] = str(folder / "home")
        course, samples = load_course("es"), defaultdict(list)
        originals = {count: profile_with(count, course) for count in (SHORT, LONG)}
        time_turns(samples, course, copies_of(originals), stock_turns(folder))
        time_app(samples, copies_of(originals))
    report(samples)


def copies_of(profiles):
    copies = {count: Profile(f"copy-{count}") for count in profiles}
    for count, copy in copies.items():
        shutil.rmtree(copy.folder, ignore_errors=True)
        shutil.copytree(profiles[count].folder, copy.folder)
    return copies


def time_turns(samples, course, profiles, stock):
    """The rivals take turns, so that any drift in the machine's speed falls on them all."""
    rng = np.random.default_rng(1)
    learner, typist = make_learner("reference", course, rng, level=0.6), Typist(course, rng)
    with ExitStack() as stack:
        tutors = {count: stack.enter_context(Launch(each).open_tutor("es")) for count, each in profiles.items()}
        for turn in stock.values():
            turn()
        for _ in range(ROUNDS):
            for name, turn in stock.items():
                started = time.perf_counter()
                turn()
                samples[name].append(time.perf_counter() - started)
            for count, tutor in tutors.items():
                question = tutor.ask(Moment.now())
                for _ in range(TURNS_A_ROUND):
                    typed, started = typist.reply(learner, question), time.perf_counter()
                    tutor.answer(question, typed, Moment.now())
                    question = tutor.ask(Moment.now())
                    samples["turn", count].append(time.perf_counter() - started)


def time_app(samples, profiles):
    for profile in profiles.values():
        with Terminal.hablo(profile) as app:  # A first sitting, which leaves a question for the next.
            app.launch_seconds()
    for _ in range(ROUNDS):
        with Terminal.empty_app() as app:
            samples["empty launch"].append(app.launch_seconds())
            for _ in range(TURNS_A_ROUND):
                app.press("\x15")
                samples["echo"].append(app.seconds_for(KEY, KEY))
        for count, profile in profiles.items():
            with Terminal.hablo(profile) as app:
                samples["launch", count].append(app.launch_seconds())
                app.rest(1.5)  # As long as it takes to read and answer a short question.
                for _ in range(TURNS_A_ROUND // 2):
                    app.press("no lo gato")  # It answers no question.
                    samples["feedback"].append(app.seconds_for("\r", "Not quite"))
                    app.rest(0.15)
                    app.press("\r")
                samples["memory"].append(app.peak_megabytes())
                samples["progress", count].append(app.seconds_for(F2, "in a row"))
    with Terminal.hablo(profiles[SHORT]) as app:
        app.rest(4)
        before = app.cpu_seconds()
        app.rest(IDLE_SECONDS)
        samples["idle"].append((app.cpu_seconds() - before) / IDLE_SECONDS)


def report(samples):
    def row(what, ours, beside, theirs, summary=np.median, faster=False):
        mine, other = summary(samples[ours]) * 1000, summary(samples[theirs]) * 1000
        ratio = f"{other / mine:.0f}x faster" if faster else f"{mine / other:.2f}x"
        print(f"| {what} | {mine:.1f} ms | {beside} | {other:.1f} ms | {ratio} |")

    print("| What | hablo | Beside | That takes | Ratio |\n|---|---|---|---|---|")
    row("A whole turn", ("turn", SHORT), "The paper's models, stock PyTorch", "pytorch", np.mean, faster=True)
    row("A whole turn", ("turn", SHORT), "The paper's models, stock optimum int8", "int8", np.mean, faster=True)
    row("Launch to typing", ("launch", SHORT), "An empty Textual app", "empty launch")
    row("Enter to feedback, p95", "feedback", "A key echoed in that app, p95", "echo", lambda s: np.percentile(s, 95))
    for name, what in {"launch": "Launch", "turn": "A whole turn", "progress": "The progress screen"}.items():
        summary = np.mean if name == "turn" else np.median
        row(f"{what} after {LONG:,} answers", (name, LONG), f"The same after {SHORT}", (name, SHORT), summary)
    print(f"\nPeak memory while practising: {max(samples['memory']):.0f} MB. CPU when idle: {samples['idle'][0]:.1%}.")
    print(f"Load average at the end: {os.getloadavg()[0]:.1f}", file=sys.stderr)


main()
