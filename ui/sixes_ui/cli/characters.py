"""`sixes characters`."""

from argparse import Namespace

from sixes.drawing.cards import described
from sixes.imports.decoding import read_file
from sixes.imports.parties.party import party_json, preview_party
from sixes_engine.attributes import ADDITIONAL, BASIC
from sixes_engine.game.characters import Character
from sixes_engine.words import listed, money
from sixes_ui.cli.terminal import say, say_json, warn


def characters(options: Namespace) -> None:
    preview = preview_party(read_file(options.file), options.file)
    if preview.unread:
        warn(f"{options.file}: not read, being no part of a character: {listed(preview.unread)}.")
    for place in preview.passed_over:
        warn(f"{options.file}: passed over {place}.")
    if options.json:
        say_json(party_json(preview.characters))
    else:
        say("\n\n".join(map(_sheet, preview.characters)))


def _sheet(each: Character) -> str:
    def figure(now: int, full: int) -> str:
        return str(full) if now == full else f"{now}/{full}"

    points = (
        ", ".join(f"{name.title()} {figure(each.points[name], each.full[name])}" for name in names)
        for names in (BASIC, ADDITIONAL)
    )
    drive = f"Primary Drive {each.drive.title()}" if each.drive else "No Primary Drive"
    rest = [drive, f"{each.glory} Glory", money(each.purse), *each.gear, *map(str.title, each.specialisms)]
    title = f"{each.name}, {described(each)} ({each.role.upper()}, {each.status})"
    return "\n  ".join([title, *points, ", ".join(rest)])
