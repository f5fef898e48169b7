import json
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from engine.history.profile import Profile
from engine.history.settings import Settings
from export.cli import hablo_export
from tests.engine.history.records import right
from tests.tui.program import command, hablo, objects, refusal
from tui import cli

DOCS = Path(__file__).parents[2] / "docs"
LIST_MODULES = "import atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"


def every_command(command, name):
    yield name, command
    for child, subcommand in getattr(command, "commands", {}).items():
        yield from every_command(subcommand, f"{name} {child}")


COMMANDS = dict([*every_command(cli.hablo, "hablo"), *every_command(hablo_export, "hablo-export")])


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_has_help_and_is_in_the_docs(name):
    command = COMMANDS[name]
    assert command.help
    assert [option.name for option in command.params if isinstance(option, click.Option) and not option.help] == []
    assert f"`{name}" in (DOCS / "commands.md").read_text(encoding="utf-8")


def test_json_mode_asks_grades_stores_and_carries_on(spanish):
    answers = {exercise.prompt: exercise.answer for exercise in spanish.exercises}
    [first] = objects(hablo("--json", "--course", "es"))
    turns = objects(hablo("--json", "--course", "es", typed=f"{answers[first['prompt']]}\r\n\nzzz\n"))
    assert [each["type"] for each in turns] == ["question", "feedback"] * 3 + ["question"]
    assert [each["verdict"] for each in turns[1::2]] == ["correct", "wrong", "wrong"]
    assert all(each["format"] == "translate" and each["prompt"] in each["text"] for each in turns[::2])
    assert objects(hablo("--json", "--course", "es"))[0]["prompt"] == turns[-1]["prompt"]
    assert objects(hablo("stats", "--json"))[0]["answers"] == 3


def test_json_mode_refuses_a_pasted_page_or_stray_bytes_and_asks_again():
    typed = b"hola " * 200 + b"\n" + b"a" * 250_000 + b"\nadi\xf3s\nhola\n"
    result = subprocess.run(command("--json", "--course", "es"), input=typed, capture_output=True, check=True)
    turns = [json.loads(line) for line in result.stdout.splitlines()]
    assert [each["type"] for each in turns] == ["question", "feedback"] * 4 + ["question"]
    assert ["error" in each for each in turns[1::2]] == [True, True, True, False]
    assert turns[0:8:2] == [turns[0]] * 4
    assert objects(hablo("stats", "--json"))[0]["answers"] == 1


def test_plain_mode_reads_and_writes_utf8_in_any_locale_and_outlives_its_last_course(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1251")
    Profile().save_settings(Settings(course="gone"))
    result = subprocess.run(command("--plain"), input=b"es\nadi\xf3s\n", capture_output=True, check=True)
    assert all(part in result.stdout.decode() for part in ("Which course?", "¿", "not UTF-8", "0 answers today"))


def test_an_export_never_costs_the_history_or_an_earlier_export(tmp_path):
    with Profile().open_history() as history:
        history.add(right())
    assert "own files" in refusal(hablo("history", "--output", Profile().history_path))
    (saved := tmp_path / "saved").write_text("earlier")
    assert "check --profile" in refusal(hablo("history", "--profile", "typo", "--output", saved))
    Profile().folder.joinpath("settings.json").write_text("{")
    assert "cannot be used" in refusal(hablo("history", "--format", "jsonl", "--output", saved))
    assert saved.read_text() == "earlier"


def test_a_damaged_course_holds_up_no_other(home):
    with Profile().open_history() as history:
        history.add(right())
    (home / "courses").mkdir()
    (home / "courses" / "bad.course").write_text("junk")
    assert objects(hablo("stats", "--json"))[0]["answers"] == 1
    result = hablo("courses")
    assert "bad.course is damaged" in refusal(result) and "Spanish" in result.stdout


def test_a_history_moves_to_another_profile(tmp_path):
    objects(hablo("--json", "--course", "es", "--profile", "Ana", typed="=1+1\nhola\n"))
    assert objects(hablo("stats", "--json"))[0]["answers"] == 0
    hablo("--profile", "ana", "history", "--format", "jsonl", "--output", tmp_path / "saved")
    assert hablo("restore", tmp_path / "saved").stdout == "Restored 2 answers.\n"
    if sys.platform != "win32":
        piped = hablo("restore", "/dev/stdin", "--profile", "eva", typed=(tmp_path / "saved").read_text())
        assert piped.stdout == "Restored 2 answers.\n"
    assert "'=1+1" in hablo("history").stdout


def test_plain_mode_has_the_apps_actions():
    script = "ES :help :hint :word :word_1 :note :why zzz :right :undo :skip :hide :changes :changes_1 zzz :again hola"
    script += " :set_daily_goal_3 :set_daily_goal_x :add_My_[cat]_=_Mi_gato :practise_2 zzz zzz :words :progress :nope"
    script += " :set_nope_1 :practise"
    lines = [re.sub("_(?!goal)", " ", line) for line in script.split()]
    result = hablo("--plain", typed="\n".join(lines))
    assert (result.returncode, result.stderr) == (0, "")
    for expected in [
        ":undo Undo the last",
        "The tracer expects",
        "Not quite.",
        "Accepted, now and from now on.",
        "1. hide:",
        "daily_goal 3",
        "Nothing was changed",
        "Saved.",
        "That is today's goal.",
        "weakest first",
        "Unit 2,",
        "There is no command :nope",
        "There is no setting nope",
        "Type :practise weak",
    ]:
        assert expected in result.stdout
    assert objects(hablo("stats", "--json"))[0]["answers"] == 4


def test_courses_lists_the_exercises(spanish):
    assert {each["id"] for each in objects(hablo("courses", "--json"))} == {"en", "es", "fr"}
    exercises = objects(hablo("courses", "es", "--json"))
    assert [(each["prompt"], each["answer"], each["unit"]) for each in exercises] == [
        (exercise.prompt, exercise.answer, exercise.unit + 1) for exercise in spanish.exercises
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--json", "--course", "xx"], "no course 'xx'"),
        (["--json"], "No course has been chosen"),
        (["--json", "--course", "es", "--models", "nowhere"], "no model bundle"),
        (["--json", "--formats", "dance"], "--formats cannot be"),
        (["--nope"], "hablo --help"),
        (["--plain", "stats"], "does not take --plain"),
        (["restore", "nowhere"], "does not exist"),
        (["restore", __file__], "Line 1 of"),
        ([], "needs a terminal"),
    ],
)
def test_an_error_is_one_line(arguments, cause):
    assert cause in refusal(hablo(*arguments))


def closing(stream):
    return ("sh", "-c", f'exec "$@" {stream}>&-', "sh")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that can close a stream")
@pytest.mark.parametrize(
    ("stream", "arguments", "cause"),
    [
        (0, ["--json", "--course", "es"], "Standard input is closed"),
        (0, ["--plain", "--course", "es"], "Standard input is closed"),
        (0, ["--plain"], "Standard input is closed"),
        (0, ["grade", "--course", "es"], "Standard input is closed"),
        (0, [], "needs a terminal"),
        (1, ["--json", "--course", "es"], "Standard output is closed"),
        (1, ["history"], "Standard output is closed"),
    ],
)
def test_a_closed_stream_is_an_error_of_one_line(stream, arguments, cause):
    assert cause in refusal(hablo(*arguments, under=closing(stream)))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that can close a stream")
@pytest.mark.parametrize("stream", [0, 2])
def test_a_command_works_without_the_streams_that_it_does_not_need(stream, tmp_path):
    (tmp_path / "deck.csv").write_text("English,Spanish\ndog,perro\n")
    result = hablo("import", tmp_path / "deck.csv", "--name", "deck", "--language", "es", under=closing(stream))
    assert result.returncode == 0 and "1 exercise" in result.stdout


def test_help_and_stats_load_no_screen_and_no_model():
    objects(hablo("--json", "--course", "es", typed="hola\n"))
    assert not {"textual", "onnxruntime", "numpy"} & set(hablo("--help", before=LIST_MODULES).stderr.split())
    loaded = set(hablo("stats", before=LIST_MODULES).stderr.split())
    assert "sqlite_utils" in loaded and not {"textual", "onnxruntime"} & loaded
