"""Putting a card or a lorebook into a game, whole or not at all."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime

from sixes.adventure.progress import is_solo
from sixes.drawing.cards import described
from sixes.gm.arrival import newcomer
from sixes.imports.cards.books import Lore
from sixes.imports.cards.reading import NOBODY_IN_PARTICULAR, Book, Card
from sixes.imports.cards.sheets import sheet_for
from sixes.play.game import Game
from sixes.play.library import Library, new_seed
from sixes.play.records import Note
from sixes.play.starts import prepared
from sixes_engine import Refused, State
from sixes_engine.commands import Begin, Command, Join
from sixes_engine.game.characters import Character, Role
from sixes_engine.words import folded, fresh_id


@dataclass(frozen=True)
class Wishes:
    """How a card is to be brought in. What is left out is taken from the card."""

    role: Role = "npc"
    name: str = ""
    people: str = ""
    calling: str | None = None


@dataclass(frozen=True)
class Arrival:
    """What importing would do. `joining` is None for a lorebook, and for a card that is in the game already."""

    book: Book
    joining: Character | None
    owner: str
    replaced: tuple[Note, ...]
    revision: int | None = None

    def report(self, title: str) -> list[str]:
        book, count = self.book, len(self.book.lore)
        lore = f"{count:,} {'entry' if count == 1 else 'entries'} of lore"
        if who := self.joining:
            role = "a PC" if who.is_pc else "an NPC"
            said = f"{who.name}, {described(who)}, is in “{title}” as {role}, with {lore}."
            said += " Both wait off stage: click Bring on, in the cast on the Characters page." * who.offstage
        elif self.owner:
            said = f"{book.name} was in “{title}” already, and keeps their sheet. Their {lore} replaced the old."
        else:
            said = f"“{book.name}” is in “{title}”: {lore}{', in place of the old' * bool(self.replaced)}."
        return [said, *book.remarks]


def user_in(game: Game | None, wishes: Wishes) -> str:
    """`{{user}}` is the player's character, if the game has just one and the card is not to be another."""
    played = [e for e in game.state.characters.values() if e.is_played and e.status != "dead"] if game else []
    return played[0].name if len(played) == 1 and wishes.role == "npc" else NOBODY_IN_PARTICULAR


def arrival(game: Game | None, book: Book, wishes: Wishes) -> Arrival:
    """Raises `Refused` if the name is somebody else's."""
    state = game.state if game else State()
    notes = [each for each in game.history.notes.values() if not each.removed] if game else []
    if not isinstance(book, Card):
        same = (e for e in notes if e.lore and not e.lore.owner and folded(e.lore.book) == folded(book.name))
        return Arrival(book, None, "", tuple(same))
    taken = state.index.named.get(folded(book.name))
    owner = taken or fresh_id(book.name, state.ids)
    theirs = tuple(each for each in notes if each.lore and each.lore.owner == owner)
    if not taken:
        sheet = sheet_for(book, wishes.role, state.tables, wishes.people, wishes.calling)
        return Arrival(
            book, prepared(replace(sheet, id=owner)), owner, theirs, game.info.revision if game else None
        )
    if {each.text for each in theirs}.isdisjoint(each.text for each in book.lore):
        mend = "Rename one of them on the Characters page, where a card can be imported under another name."
        raise Refused(f"There is already someone called {book.name} in this game. {mend}")
    return Arrival(book, None, owner, theirs)


def bring_in(library: Library, game: Game | None, coming: Arrival) -> Game:
    """Into this game, or with none, to a new table."""
    commands: list[Command] = []
    if who := coming.joining:
        commands = newcomer(game.state, who) if game and who.is_pc and is_solo(game.state) else [Join(who)]
    notes = _notes(coming, library.clock())
    if game is None:
        return library.start(coming.book.name, [("play", [Begin(new_seed()), *commands])], notes)
    if commands:
        game.commit([("play", commands)], coming.revision, notes=notes)
    else:
        game.put_notes(replace(each, move=each.move or game.info.head) for each in notes)
    return game


def _notes(coming: Arrival, now: datetime) -> list[Note]:
    """The old entries are removed and the new ones added, but for those that are the same in both."""
    new = Counter(Lore(text, replace(keys, owner=coming.owner)) for text, keys in coming.book.lore)
    gone = []
    for note in coming.replaced:
        if note.lore and new[same := Lore(note.text, note.lore)] > 0:
            new[same] -= 1
        else:
            gone.append(replace(note, removed=True))
    return [*gone, *(Note(0, "lore", text, now, lore=keys) for text, keys in new.elements())]
