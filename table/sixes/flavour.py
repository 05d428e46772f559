"""Flavour text on demand: the storyteller's alternatives at once, and a model's version when it comes."""

from dataclasses import asdict, dataclass, replace

from sixes.wording import curly
from sixes_engine import State
from sixes_engine.words import folded
from sixes_narrator.flavour import flavour
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in
from sixes_narrator.llm.prompt import clip, messages_of, tastes
from sixes_narrator.llm.replies import plain

ALTERNATIVES = 3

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


class Passage(Reply):
    passage: str


def models_version(model: Model, wish: Wish) -> str:
    """Raises `ModelFailure`."""
    prompt = messages_of("flavour", tastes(model.settings) | _values(wish), model.home, needs=("task", "subject"))
    given = " ".join(asdict(wish).values())
    reply = model.ask(prompt, Passage, lambda each: fault_in(model, plain(each.passage), given))
    return curly(plain(reply.passage))


def _values(wish: Wish) -> dict[str, str]:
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
    }
