"""Flavour text on demand: the storyteller's alternatives at once, and a model's version when it comes."""

from dataclasses import asdict, dataclass, replace

from sixes.story.wording import curly
from sixes_engine import State
from sixes_engine.words import folded
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in
from sixes_narrator.llm.prompt import clip, messages_of, tastes
from sixes_narrator.llm.replies import plain
from sixes_narrator.storyteller.read_aloud import flavour

ALTERNATIVES = 3

_TASKS = {
    "place": "Describe this place as the players first see it.",
    "entrance": "Describe how this character comes in, and give them one line of speech.",
    "reply": "Give this character's reply, with one gesture.",
    "rumour": "Give a rumour that is going round about this, and who is spreading it.",
}


@dataclass(frozen=True, slots=True)
class FlavourRequest:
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


def in_game(wanted: FlavourRequest, state: State) -> FlavourRequest:
    """If the subject is someone in the game, the wish with their name, people, calling and pronouns."""
    name = folded(wanted.subject)
    found = next((each for each in state.characters.values() if folded(each.name) == name), None)
    if found is None or wanted.kind in ("place", "conflict"):
        return wanted
    return replace(wanted, subject=found.name, people=found.people, calling=found.calling, pronouns=found.pronouns)


def alternatives(wanted: FlavourRequest, seed: int) -> list[str]:
    """The storyteller's passages. Add `ALTERNATIVES` to the seed for more that repeat none. Raises `Refused`."""
    return [curly(flavour(seed=seed + place, **asdict(wanted))) for place in range(ALTERNATIVES)]


class Passage(Reply):
    passage: str


def models_version(model: Model, wanted: FlavourRequest) -> str:
    """Raises `ModelFailure`."""
    prompt = messages_of("flavour", tastes(model.settings) | _values(wanted), model.home, needs=("task", "subject"))
    given = " ".join(asdict(wanted).values())
    reply = model.ask(prompt, Passage, lambda each: fault_in(model, plain(each.passage), given))
    return curly(plain(reply.passage))


def _values(wanted: FlavourRequest) -> dict[str, str]:
    someone = wanted.kind in ("entrance", "reply") or wanted.pronouns != "they"
    details = {
        "People": wanted.people.title(),
        "Calling": wanted.calling,
        "Pronoun": wanted.pronouns if someone else "",
        "What was said to them": wanted.about,
        "Mood": wanted.mood,
    }
    return {
        "task": _TASKS[wanted.kind],
        "subject": clip(wanted.subject, 100),
        "details": "\n".join(f"{label}: {clip(value, 100)}" for label, value in details.items() if value.strip()),
    }
