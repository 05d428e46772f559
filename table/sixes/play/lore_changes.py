"""Changing a game's lore. Lore is no move, so undo leaves it alone, and what is removed can be brought back."""

from collections.abc import Iterable
from dataclasses import replace

from sixes.play.game import Game
from sixes.play.lore_keys import LONGEST_KEY, compiled, is_pattern
from sixes.play.records import LoreKeys, Note
from sixes_engine.refusal import Refused, check_length


def rewrite(game: Game, number: int, text: str, keys: LoreKeys) -> None:
    """Its words call people what they are called now."""
    every_key = (*keys.keys, *keys.secondary)
    check_length("A key or a title", keys.title, *every_key, longest=LONGEST_KEY)
    if not text.strip():
        raise Refused("The entry is empty. Remove it, if it is not wanted.")
    if not (keys.keys or keys.constant or keys.personal):
        raise Refused("The entry would never come up. Give it a key, or make it constant.")
    if faulty := [key for key in every_key if is_pattern(key) and not compiled(key)]:
        raise Refused(f"The pattern {faulty[0]} is faulty or too large.")
    [note] = _stored(game, [number])
    game.put_note(replace(note, text=text, lore=keys, worded_at=game.info.head))


def switch(game: Game, numbers: Iterable[int], on: bool) -> None:
    game.put_notes(replace(e, lore=replace(e.lore, enabled=on)) for e in _stored(game, numbers) if e.lore)


def set_removed(game: Game, numbers: Iterable[int], removed: bool) -> None:
    game.put_notes(replace(each, removed=removed) for each in _stored(game, numbers))


def _stored(game: Game, numbers: Iterable[int]) -> list[Note]:
    game.refresh()
    return [game.history.notes[number] for number in numbers]
