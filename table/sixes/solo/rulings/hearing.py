"""Hearing a typed action at a running game, with the model's help if there is one."""

from dataclasses import dataclass, field

from sixes.game import Game
from sixes.host import Host
from sixes.model_queue import Job
from sixes.records import Ref
from sixes.solo.offer import Offer
from sixes.solo.progress import Progress
from sixes.solo.rulings.consulting import read_with_model
from sixes.solo.rulings.judging import rule
from sixes.solo.rulings.proposals import may_add, propose
from sixes.solo.rulings.reader import read
from sixes.solo.rulings.reading import Reading
from sixes.solo.rulings.ruling import Ruling, in_own_words
from sixes.solo.rulings.scene import situation_of
from sixes.solo.talk.voicing import voice
from sixes_engine import Refused, State
from sixes_engine.events import Said, SceneSet
from sixes_engine.game.state import Scene
from sixes_engine.refusal import check_length
from sixes_narrator.llm import Call, Model

LONGEST_ACTION = 400


@dataclass(frozen=True)
class Heard:
    """A typed action, as it was understood. `addition` brings on what the model `author` has proposed."""

    text: str
    reading: Reading
    addition: Offer | None = None
    author: str = ""
    calls: tuple[Call, ...] = field(default=(), repr=False)

    def ruling(self, state: State, together: bool = False) -> Ruling:
        if self.addition:
            return Ruling(self.reading, "There is more here than you had seen.", (self.addition,), at_once=True)
        return rule(state, self.text, self.reading, together)


def hear(state: State, typed: str) -> Heard:
    """The keyless reader's understanding. Raises `Refused` for an empty or long text."""
    if not (text := " ".join(typed.split())):
        raise Refused("Type what you do or say first.")
    check_length("An action", text, longest=LONGEST_ACTION)
    return Heard(text, read(text, situation_of(Progress(state))))


def second_opinion(host: Host, game: Game, heard: Heard) -> Job[Heard] | None:
    """Queue a model's understanding, which changes nothing. No model can make a dictated outcome into a move."""
    info, progress = game.info, Progress(game.state)
    if heard.reading.kind == "nothing" or not host.settings().ready:
        return None
    return host.ask(
        lambda job: _with_model(job.model, progress, heard),
        game=game, urgent=True, wanted=lambda _: game.info.revision == info.revision,
        instead="What you typed was read without it.",
    )  # fmt: skip


def _with_model(model: Model, progress: Progress, heard: Heard) -> Heard:
    text, reading = heard.text, heard.reading
    if not may_add(progress, reading.hint):
        reading = read_with_model(model, text, situation_of(progress), reading)
    addition = propose(model, progress, text, reading.hint) if may_add(progress, reading.hint) else None
    addition = addition and in_own_words(progress, addition, text, reading)
    return Heard(text, reading, addition, model.settings.model, tuple(model.calls))


def act(
    host: Host, game: Game, heard: Heard, offer: Offer, revision: int | None = None, at_once: bool = True
) -> None:
    """Play one of a ruling's offers. An answer to talk is saved as it was written, and then voiced by any model."""
    move = host.play(game, *offer.commands, revision=revision, at_once=at_once)[0]
    game.log_calls(Ref(move.number, 0), heard.calls)
    if offer.group == "talk" and offer.target:
        voice(host, game, move, offer.target)
    for place, event in enumerate(game.history.events(move.number) if offer == heard.addition else ()):
        match event:
            case Said(text, kind="narration") | SceneSet(Scene(description=text), "set"):
                game.credit(Ref(move.number, place), text, heard.author)
