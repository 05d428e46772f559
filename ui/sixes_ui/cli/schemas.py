"""`sixes schema`."""

from argparse import Namespace

from sixes.adventure.loading import adventure_schema
from sixes.imports.scripts import script_schema
from sixes_ui.cli.terminal import say_json


def schema(options: Namespace) -> None:
    say_json({"script": script_schema, "adventure": adventure_schema}[options.kind]())
