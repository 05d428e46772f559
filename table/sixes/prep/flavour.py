"""Flavour text on demand: the storyteller's alternatives at once, and a model's version when it comes."""

from dataclasses import asdict, dataclass, replace
from itertools import chain

from sixes.prep.knowledge import campaign_notes
from sixes.story import journal
from sixes.story.view import View
from sixes.story.wording import curly
from sixes_engine import Refused
from sixes_engine.game.characters import Character
from sixes_engine.words import folded
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in
from sixes_narrator.llm.prompt import clip, messages_of, tastes
from sixes_narrator.llm.replies import plain
from sixes_narrator.storyteller.read_aloud import flavour

ALTERNATIVES = 3
_INSTRUCTION_TOKENS = 700

_TASKS = {
    "place": "Describe this place as the players first see it.",
    "entrance": "Describe how this character comes in, and give them one line of speech.",
    "reply": "Give this character's reply, with one gesture.",
    "rumour": "Give a rumour that is going round about this, and who is spreading it.",
}


@dataclass(frozen=True, slots=True)
class FlavourRequest:
    """What the GM asked for. The fields are the arguments of `read_aloud.flavour`."""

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
    setting: str = ""
    dead: bool = False

    @property
    def suits_a_model(self) -> bool:
        """A conflict is left to the storyteller, since no check of free prose could be sure who won it.

        So are the dead, whom a model is apt to raise.
        """
        return self.kind in _TASKS and not (self.dead and self.kind != "rumour")


def in_game(wanted: FlavourRequest, view: View) -> FlavourRequest:
    """With what the game knows of its subject, if that is one of its people or places. Raises `Refused`."""
    if wanted.kind == "conflict":
        sides = [each for name in (wanted.winner, wanted.loser) if (each := _meant(view, name))]
        if dead := [each.name for each in sides if each.status == "dead"]:
            raise Refused(f"{dead[0]} is dead, and past quarrelling.")
        return replace(wanted, people="beast") if any(each.people == "beast" for each in sides) else wanted
    scenes = chain([view.state.scene], journal.places(view.history, view.head))
    place = next((each for each in scenes if _bare(each.place) == _bare(wanted.subject)), None)
    if place and wanted.kind in ("place", "rumour"):
        return replace(wanted, setting=place.setting or "anywhere")
    if wanted.kind == "place" or not (found := _meant(view, wanted.subject)):
        return wanted
    known = {"people": found.people, "calling": found.calling, "pronouns": found.pronouns}
    return replace(wanted, subject=found.name, dead=found.status == "dead", **known)


def _bare(name: str) -> str:
    return folded(name).rstrip(".").removeprefix("the ")


def _meant(view: View, name: str) -> Character | None:
    """By their whole name, or by a word of it that is nobody else's."""
    people = view.state.characters.values()
    found = [each for each in people if _bare(each.name) == _bare(name)]
    found = found or [each for each in people if name.strip()[:1].isupper() and name.strip() in each.name.split()]
    return found[0] if len(found) == 1 else None


def alternatives(wanted: FlavourRequest, seed: int) -> list[str]:
    """The storyteller's passages. Add `ALTERNATIVES` to the seed for more that repeat none. Raises `Refused`."""
    return [curly(flavour(seed=seed + place, **asdict(wanted))) for place in range(ALTERNATIVES)]


class Passage(Reply):
    passage: str


def models_version(model: Model, wanted: FlavourRequest, view: View | None = None) -> str:
    """With a `view`, it draws on that much of the campaign. Raises `ModelFailure`."""
    room = model.room_before(Passage.most_tokens) - _INSTRUCTION_TOKENS
    notes = campaign_notes(model, view, f"{wanted.subject} {wanted.about}", room) if view else ""
    values = tastes(model.settings) | _values(wanted) | {"notes": notes}
    prompt = messages_of("flavour", values, model.home, needs=("task", "subject"))
    given = f"{wanted.subject} {wanted.about}"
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
        "Kind of place": wanted.setting.replace("anywhere", ""),
        "Now": "dead" * wanted.dead,
    }
    return {
        "task": _TASKS[wanted.kind] + " It is a beast, and cannot speak." * (wanted.people == "beast"),
        "subject": clip(wanted.subject, 100),
        "details": "\n".join(f"{label}: {clip(value, 100)}" for label, value in details.items() if value.strip()),
    }
