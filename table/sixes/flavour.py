"""Flavour text on demand: the storyteller's alternatives at once, and a model's version when it comes."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from threading import Event, Thread

from sixes.wording import curly
from sixes_engine import State
from sixes_engine.words import folded
from sixes_narrator.flavour import flavour
from sixes_narrator.model import STYLES, ModelFailure, Settings, unfit
from sixes_narrator.model.client import complete
from sixes_narrator.model.prompt import clip, messages_of
from sixes_narrator.model.replies import plain

ALTERNATIVES = 3

_TRIES = 2
_REPLY_TOKENS = 800
_TASKS = {
    "place": "Describe this place as the players first see it.",
    "entrance": "Describe how this character comes in, and give them one line of speech.",
    "reply": "Give this character's reply, with one gesture.",
    "rumour": "Give a rumour that is going round about this, and who is spreading it.",
}


@dataclass(frozen=True, slots=True)
class Wish:
    """What the GM asked for. The fields are the arguments of `sixes_narrator.flavour.flavour`."""

    kind: str
    subject: str
    about: str = ""
    mood: str = ""
    people: str = ""
    calling: str = ""
    pronouns: str = "they"
    winner: str = ""
    loser: str = ""
    attribute: str = ""

    @property
    def suits_a_model(self) -> bool:
        """A conflict is left to the storyteller, since no check of free prose could be sure who won it."""
        return self.kind in _TASKS


def in_game(wish: Wish, state: State) -> Wish:
    """If the subject is someone in the game, the wish with their name, people, calling and pronouns."""
    name = folded(wish.subject)
    found = next((each for each in state.characters.values() if folded(each.name) == name), None)
    if found is None or wish.kind in ("place", "conflict"):
        return wish
    return replace(wish, subject=found.name, people=found.people, calling=found.calling, pronouns=found.pronouns)


def alternatives(wish: Wish, seed: int) -> list[str]:
    """The storyteller's passages. Add `ALTERNATIVES` to the seed for more that repeat none. Raises `Refused`."""
    return [curly(flavour(seed=seed + place, **asdict(wish))) for place in range(ALTERNATIVES)]


class Commission:
    """A model's version, begun at once on a thread of its own.

    When `done` is set, either `text` has passed the check, or `problem` says in a sentence why there is none.
    """

    def __init__(self, wish: Wish, settings: Settings, home: Path) -> None:
        self.author = settings.model
        self.text = ""
        self.problem = ""
        self.done = Event()
        self._unwanted = Event()
        Thread(target=self._write, args=(wish, settings, home), name="sixes-flavour", daemon=True).start()

    def cancel(self) -> None:
        """Hang up, since a local server writes one thing at a time."""
        self._unwanted.set()

    def _write(self, wish: Wish, settings: Settings, home: Path) -> None:
        try:
            self.text = curly(self._version(wish, settings, home))
        except ModelFailure as failure:
            self.problem = str(failure)
        finally:
            self.done.set()

    def _version(self, wish: Wish, settings: Settings, home: Path) -> str:
        messages = messages_of("flavour", _values(wish, settings), home, needs=("task", "subject"))
        for _ in range(_TRIES):
            call = complete(
                messages,
                settings,
                seconds=settings.deadline_seconds / _TRIES,
                max_tokens=_REPLY_TOKENS,
                temperature=0.8,
                cancelled=self._unwanted.is_set,
            )
            text = plain(call.reply)
            if not (fault := unfit(text, settings.avoid, given=" ".join(asdict(wish).values()))):
                return text
        raise ModelFailure(f"The model's version was set aside, because {fault}.")


def _values(wish: Wish, settings: Settings) -> dict[str, str]:
    someone = wish.kind in ("entrance", "reply") or wish.pronouns != "they"
    details = {
        "People": wish.people.title(),
        "Calling": wish.calling,
        "Pronoun": wish.pronouns if someone else "",
        "What was said to them": wish.about,
        "Mood": wish.mood,
    }
    return {
        "task": _TASKS[wish.kind],
        "subject": clip(wish.subject, 100),
        "details": "\n".join(f"{label}: {clip(value, 100)}" for label, value in details.items() if value.strip()),
        "style": STYLES[settings.style],
        "avoid": clip("; ".join(settings.avoid), 100),
    }
