"""Reads the command line, and turns every error into one clear line."""

import os
import sys

import click

from kitchen.cli import options, play, week
from kitchen.core import VERSION, KitchenError


class _Commands(click.Group):
    """The command group. The lab's commands are imported only when they are needed."""

    def _load(self) -> None:
        from kitchen.cli import design

        for command in design.COMMANDS:
            self.add_command(command)

    def list_commands(self, ctx: click.Context) -> list[str]:
        self._load()
        return super().list_commands(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            self._load()
        return super().get_command(ctx, cmd_name)


@click.group(
    cls=_Commands,
    commands=[*play.COMMANDS, week.week],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION, message="kitchen-tui %(version)s")
@options.ascii_only
@click.pass_context
def kitchen(context: click.Context) -> None:
    """Three restaurant tabletop games: dinner-rush, point-chef and takeout.

    With no command, it opens the menu.
    """
    if context.invoked_subcommand is None:
        play.run_app()


def _fail(message: str, status: int) -> None:
    options.say(f"kitchen-tui: {message}", err=True)
    sys.exit(status)


def run() -> None:
    try:
        kitchen.main(prog_name="kitchen-tui", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except KitchenError as error:
        _fail(str(error), 1)
    except click.Abort:
        sys.exit(130)
    except OSError as error:
        # Python would try to flush the broken stream again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _fail(f"Can't write the output: {error.strerror}.", 1)
