"""Scenes that a model drafts for the GM, who keeps, edits or throws away each."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from sixes.cast import PEOPLES
from sixes.play.records import Handout, PreparedScene
from sixes.prep.asides import as_stake
from sixes.prep.knowledge import campaign_notes
from sixes.prep.scenes import made_up, named
from sixes.story import journal
from sixes.story.view import View
from sixes_engine import Refused
from sixes_engine.refusal import LONGEST_NAME
from sixes_narrator.brief.sentences import fact_sentence
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.calls import estimate_tokens
from sixes_narrator.llm.guard import fault_in, repeats
from sixes_narrator.llm.prompt import clip, messages_of, tastes
from sixes_narrator.llm.replies import plain
from sixes_prompts.directions import direction
from sixes_prompts.storyteller_lines import places

_DRAFTS = 3
_MOST_THREADS = 10
_INSTRUCTION_TOKENS = 700


class Someone(Reply):
    name: str
    people: Literal[tuple(PEOPLES)]  # type: ignore[valid-type]
    calling: str


class Draft(Reply):
    most_tokens = 600
    tries = 2

    idea: str = Field(description="what happens in this scene, for the game master, in one sentence")
    place: str = Field(description="its name, in a few words")
    kind_of_place: Literal[tuple(places())]  # type: ignore[valid-type]
    read_aloud: str = Field(description="three or four sentences")
    people: Annotated[list[Someone], Field(max_length=3)]
    players_want: str = Field(description="to ...")
    others_want: str = Field(description="to ...")
    secret: str = Field(description="one sentence that the players could find out")
    handout: str = Field(description="the words of a letter or a notice, or nothing")


def three_ways(model: Model, view: View, scene: PreparedScene | None = None) -> Iterator[PreparedScene]:
    """What could follow this prepared scene, or else the one that play is in. Raises `ModelFailure`."""
    given = [scene.place, scene.text, *scene.people, *scene.stakes, *scene.secrets] if scene else []
    start = direction("draft.after", scene=clip(" / ".join(filter(None, given)), 500)) if scene else ""
    tasks = [f"{start or direction('draft.now')} {direction(f'draft.way.{number}')}" for number in range(_DRAFTS)]
    return _drafted(model, view, tasks, "draft.others")


def next_session(model: Model, view: View) -> Iterator[PreparedScene]:
    """Three scenes in order, from the open threads. Raises `ModelFailure`."""
    facts = [each for facts in journal.threads(view.state).values() for each in facts][:_MOST_THREADS]
    threads = " ".join(clip(fact_sentence(view.state, each), 50) for each in facts)
    start = direction("draft.threads", threads=threads) if threads else direction("draft.no_threads")
    tasks = [f"{start} {direction(f'draft.session.{number}')}" for number in range(_DRAFTS)]
    return _drafted(model, view, tasks, "draft.earlier")


def _drafted(model: Model, view: View, tasks: list[str], about_the_rest: str) -> Iterator[PreparedScene]:
    """One request for each, since a small model loses its way in more."""
    room = model.room_before(Draft.most_tokens) - _INSTRUCTION_TOKENS - max(map(estimate_tokens, tasks))
    values = tastes(model.settings) | {"notes": campaign_notes(model, view, tasks[0], room)}
    made: list[PreparedScene] = []

    def check(reply: Draft) -> str | None:
        try:
            scene = _scene(view, reply)
        except Refused as refusal:
            return refusal.reason.rstrip(".")
        words = " ".join(
            [scene.place, scene.text, scene.notes, *scene.stakes, *scene.secrets, plain(reply.handout)]
        )
        return repeats(scene.text, (each.text for each in made)) or fault_in(model, words, values["notes"])

    for task in tasks:
        so_far = " ".join(f"({each.place}) {clip(each.notes, 60)}" for each in made)
        task = f"{task} {direction(about_the_rest, scenes=so_far)}" if made else task
        prompt = messages_of("draft", values | {"task": task}, model.home, ("task",))
        made.append(_scene(view, model.ask(prompt, Draft, check)))
        yield made[-1]


def _scene(view: View, draft: Draft) -> PreparedScene:
    place, text, handout = plain(draft.place), plain(draft.read_aloud), plain(draft.handout)
    if not (place and text) or len(place) > LONGEST_NAME:
        raise Refused("it needs a short name for its place, and words to read aloud")
    people, cast = [], []
    for each in (each for each in draft.people if plain(each.name)):
        name = plain(each.name).replace(",", "")
        if (known := named(view.state, name)) and known.status == "dead":
            raise Refused(f"{known.name} is dead")
        people += [] if known and known.is_played else [name]
        cast += [] if known else [made_up(f"{name}, {each.people} {plain(each.calling)[:LONGEST_NAME]}")]
    return PreparedScene(
        place, text, draft.kind_of_place, tuple(dict.fromkeys(people)),
        (as_stake(plain(draft.players_want), plain(draft.others_want)),),
        tuple(filter(None, [plain(draft.secret)])),
        (Handout("A paper", handout),) if len(handout.split()) > 2 else (), tuple(cast), notes=plain(draft.idea),
    )  # fmt: skip
