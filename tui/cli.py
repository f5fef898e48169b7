"""The `hablo` command."""

import sys
from dataclasses import replace
from pathlib import Path

import click
from click.core import ParameterSource

from engine import __version__
from engine.errors import HabloError, explain
from engine.history.profile import Profile
from engine.tracing.observation import Format
from tui.commands.courses import courses
from tui.commands.grade import grade
from tui.commands.history import history, restore
from tui.commands.importing import import_, remove
from tui.commands.options import profile_option
from tui.commands.predict import predict
from tui.commands.simulate import simulate
from tui.commands.stats import stats
from tui.launch import Launch
from tui.lines.streams import prepare_streams

_FORMAT_NAMES = ", ".join(Format)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--course", "course_id", metavar="ID", help="es, fr, en or an imported course. By default, your last.")
@profile_option
@click.option("--models", metavar="DIR", type=click.Path(path_type=Path), help="The folder of another model bundle.")
@click.option("--plain", is_flag=True, help="Lines of text, for screen readers and basic terminals.")
@click.option("--json", "as_json", is_flag=True, help="For programs: JSON objects out, one answer a line in.")
@click.option("--formats", metavar="LIST", help=f"The formats to ask in, with commas between: {_FORMAT_NAMES}.")
@click.version_option(__version__, message="hablo %(version)s")
@click.pass_context
def hablo(
    context: click.Context,
    course_id: str | None,
    profile: str,
    models: Path | None,
    plain: bool,
    as_json: bool,
    formats: str | None,
) -> None:
    """An offline language tutor for the terminal. With no command, it opens the app."""
    if context.invoked_subcommand:
        _hand_down_options(context, context.invoked_subcommand)
        return
    if plain and as_json:
        raise HabloError("--plain and --json are two different modes; choose one.")
    launch = Launch(Profile(profile), course_id, models, None if formats is None else _parse_formats(formats))
    if as_json:
        from tui.lines import program

        program.run(replace(launch, formats=launch.formats or {Format.TRANSLATE}))
    elif plain:
        from tui.lines import plain as lines

        lines.run(launch)
    elif sys.stdin.isatty() and sys.stdout.isatty():
        from tui.app import run

        run(launch)
    else:
        raise HabloError("The app needs a terminal; use --plain or --json in a pipe.")


hablo.add_command(courses)
hablo.add_command(grade)
hablo.add_command(history)
hablo.add_command(import_)
hablo.add_command(predict)
hablo.add_command(remove)
hablo.add_command(restore)
hablo.add_command(simulate)
hablo.add_command(stats)


def _hand_down_options(context: click.Context, command: str) -> None:
    """An option means the same before a command's name as after it."""
    taken = {option.name for option in hablo.commands[command].params}
    given = {}
    for option in hablo.params:
        if option.name and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE:
            if option.name not in taken:
                raise HabloError(f"`hablo {command}` does not take {option.opts[0]}; leave it out.")
            given[option.name] = context.params[option.name]
    context.default_map = {command: given}


def _parse_formats(names: str) -> set[Format]:
    try:
        return {Format(name.strip().lower()) for name in names.split(",")}
    except ValueError as error:
        raise HabloError(f"--formats cannot be {names!r}; choose from {_FORMAT_NAMES}.") from error


def main() -> None:
    try:
        prepare_streams()
        sys.exit(hablo(standalone_mode=False))
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "hablo"
        sys.exit(f"{' '.join(error.format_message().split()).rstrip('.')}; see `{command} --help`.")
    except click.ClickException as error:
        sys.exit(error.format_message())
    except click.Abort:
        sys.exit(130)
    except (HabloError, OSError) as error:
        sys.exit(explain(error))
