"""Everything that programs may rely on, one line each."""

import argparse
import inspect
import re
from importlib import import_module
from pathlib import Path

from bot import cli

PUBLIC_MODULES = ("games.phase10.cards", "games.phase10.phases", "games.phase10.solver")
_SUBCOMMAND_TYPE = 1


def get_public_surface(sim):
    return {
        *_iter_python_names(),
        *_iter_cli_arguments(),
        *_iter_setting_names(),
        *(line for command in sim.env.backend.commands[None].values() for line in _iter_slash_commands("/", command)),
    }


def _iter_python_names():
    for module in map(import_module, PUBLIC_MODULES):
        for name in module.__all__:
            yield f"python {module.__name__}.{name}"
            if callable(value := getattr(module, name)):
                for index, parameter in enumerate(inspect.signature(value).parameters.values()):
                    unannotated = parameter.replace(annotation=parameter.empty)
                    yield f"python {module.__name__}.{name} argument {index}: {unannotated}"


def _iter_cli_arguments():
    (commands,) = (
        parser_action
        for parser_action in cli._build_parser()._actions
        if isinstance(parser_action, argparse._SubParsersAction)
    )
    for name, parser in commands.choices.items():
        yield f"cardtable {name}"
        for action in parser._actions:
            if action.dest != "help":
                yield from (f"cardtable {name} {flag}" for flag in action.option_strings or [action.metavar])


def _iter_setting_names():
    example = (Path(__file__).parents[2] / ".env.example").read_text("utf-8")
    return (f"setting {name}" for name in re.findall(r"^(?:# )?([A-Z_]+)=", example, re.MULTILINE))


def _iter_slash_commands(prefix, command):
    name = prefix + command["name"]
    yield name
    for option in command.get("options") or ():
        if option["type"] == _SUBCOMMAND_TYPE:
            yield from _iter_slash_commands(f"{name} ", option)
        else:
            yield f"{name} [{option['name']}]" + (" required" if option.get("required") else "")
            yield from (f"{name} [{option['name']}:{choice['value']}]" for choice in option.get("choices") or ())
