"""A campaign from a sentence. A model writes the outline, and it is built into an adventure like any other."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal
from zlib import crc32

from pydantic import Field

from sixes.adventure.loading import read_adventure
from sixes.adventure.made_places import AS_IT_WAS_LEFT
from sixes.adventure.open_road.atlas import atlas
from sixes.adventure.schema import DRAWN, Adventure
from sixes.cast import PEOPLES
from sixes.gm.approaches import APPROACHES
from sixes.gm.prizes import MOST_GOLD_AN_ACT
from sixes.gm.with_model import background
from sixes.gm.with_model.limits import thing_named
from sixes.imports.gazetteer import read_gazetteer
from sixes.imports.problems import FileProblem
from sixes_engine import Refused
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character, Pronouns
from sixes_engine.refusal import check_length
from sixes_engine.tables.book import BOOK
from sixes_engine.words import capital, folded, listed, money
from sixes_narrator.brief.sentences import stop
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import plain_fault, reviewed
from sixes_narrator.llm.prompt import clip, fitted, tastes
from sixes_narrator.llm.replies import plain
from sixes_narrator.llm.turns import spoken_words
from sixes_prompts.directions import direction

LONGEST_PREMISE = 400
RESTS = 4
_WAYS = {words: each.attributes[0] for words, each in APPROACHES.items() if each.kind == "conflict"}
_LANDS = {town.name: key for key, town in atlas().items()}
# What a prompt must leave for the outline and its shape, in a small context.
_USUAL_OUTLINE_TOKENS = 2400
_ACTS = (1, 1, 2, 3)
_KEPT_BACK = "(The reply is kept back, since it holds the campaign's secrets.)"
_START, _CELL, _TRIUMPH, _TOO_LATE = "start", "cell", "triumph", "too-late"


class CastMember(Reply):
    name: str
    people: Literal[tuple(each for each in PEOPLES if each != "beast")]  # type: ignore[valid-type]
    calling: str
    pronouns: Pronouns
    manner: str
    wants: str
    tells: str
    secret: str


class Start(Reply):
    place: str
    person: CastMember
    description: str


class Approach(Reply):
    how: Literal[tuple(_WAYS)]  # type: ignore[valid-type]
    label: str


class Stage(Start):
    want: str
    thing_won: str
    pays_money: bool
    they_want: str
    ways: Annotated[list[Approach], Field(min_length=2, max_length=3)]
    won: str
    lost: str


class Outline(Reply):
    most_tokens = 2700
    tries = 2

    title: str
    land: Literal[tuple(_LANDS)]  # type: ignore[valid-type]
    goal: str
    deadline: str
    start: Start
    stages: Annotated[list[Stage], Field(min_length=3, max_length=len(_ACTS))]
    rivals_try: Annotated[list[str], Field(min_length=1, max_length=14)]
    triumph: str
    too_late: str


def draw_up(model: Model, premise: str, player: Character, seed: int, before: Sequence[str] = ()) -> Adventure:
    """With no `premise`, the `seed` picks where it begins. Raises `ModelFailure`, or `Refused` for a long one."""
    check_length("A premise", premise := " ".join(premise.split()), longest=LONGEST_PREMISE)
    articles, lands = read_gazetteer(model.home)[0], list(_LANDS)
    premise = premise or direction("premise.none", place=lands[seeded_number(seed, "land") % len(lands)])
    known = background.paragraphs(articles, [*background.keyed_by(articles, premise)[:2], "world"])
    best = sorted(_WAYS, key=lambda way: -player.full[_WAYS[way]])[:3]
    who = f"{player.name}, {player.people.title()} {player.calling}"
    character = f"{who}, who wants {player.voice.wants or 'a name'}. Good at: {'; '.join(best)}."

    def values(tokens: int) -> dict[str, str]:
        return tastes(model.settings) | {
            "premise": premise, "character": clip(character, 150), "background": "\n".join(known[: tokens // 10]),
            "before": "\n".join(clip(line, tokens) for line in before),
        }  # fmt: skip

    built: list[Adventure] = []

    def check(outline: Outline) -> str | None:
        names = [folded(each.person.name) for each in (outline.start, *outline.stages)]
        if len({*names, folded(player.name)}) <= len(names):
            return "each place needs a different person, who is not the player's character"
        if any(folded(thing_named(each.thing_won)) in BOOK.gear for each in outline.stages):
            return "no stage may give a weapon, armour, a net or a drug"
        try:
            built.append(
                read_adventure(json.dumps(_written(outline, model.settings.model)).encode(), "The outline")
            )
        except FileProblem as problem:
            return problem.reason.rstrip(".")
        texts = [text for text in _texts(outline.model_dump()) if text]
        faults = (plain_fault(model.settings, text, premise) for text in texts)
        return next(filter(None, faults), None) or reviewed(model, " ".join(texts))

    room, first = model.room_before(_USUAL_OUTLINE_TOKENS), len(model.calls)
    try:
        model.ask(fitted("campaign", values, model.home, room, needs=("premise",)), Outline, check)
    finally:
        # The Journal shows every request. The first has the prompt; a later one may quote the outline.
        model.calls[first:] = [
            replace(call, messages=() if place else call.messages, reply=_KEPT_BACK)
            for place, call in enumerate(model.calls[first:])
        ]
    return built[-1]


def reworded(adventure: Adventure, title: str, goal: str, opening: str, deadline: str) -> Adventure:
    """With the player's own words for the parts that they were shown."""
    if not all(each.strip() for each in (title, goal, opening, deadline)):
        raise Refused("A campaign needs a title, a goal, an opening and a deadline.")
    start = replace(adventure.scenes[adventure.start], text=opening.strip())
    scenes = {**adventure.scenes, start.id: start}
    return replace(adventure, title=plain(title), blurb=goal.strip(), deadline=plain(deadline), scenes=scenes)


def _texts(value: Any) -> list[str]:
    if not isinstance(value, dict | list):
        return [value] if isinstance(value, str) else []
    return [text for part in (value.values() if isinstance(value, dict) else value) for text in _texts(part)]


def _written(outline: Outline, author: str) -> dict[str, Any]:
    """As an adventure's file would have it."""
    stages = {f"stage{number}": each for number, each in enumerate(outline.stages, 1)}
    *first, last = stages
    places = {_START: outline.start, **stages}

    def scene(name: str, act: int) -> dict[str, Any]:
        eased_by = [f"won {each}" for each in first] if name == last else []
        exits = [{"to": to, "do": f"Go to: {plain(each.place)}"} for to, each in places.items() if to != name]
        return {
            "place": capital(plain(places[name].place)), "text": plain(places[name].description), "act": act,
            "again": AS_IT_WAS_LEFT, "people": name, "exits": exits, "rest": "safe",
            "matters": {name: _matter(name, stages[name], act, eased_by)} if name in stages else {},
        }  # fmt: skip

    *tasks, deed = (f"{plain(each.want).rstrip('.')} ({plain(each.place)})" for each in stages.values())
    plan = f"It will go far better if you first manage {listed(tasks)}. The last step is {deed}."
    where, deadline = _LANDS[outline.land], plain(outline.deadline).removeprefix("before ").rstrip(".")
    return {
        "id": f"{DRAWN}{crc32(outline.model_dump_json().encode()):08x}",
        "title": plain(outline.title),
        "blurb": f"{stop(plain(outline.goal))} It is set in {outline.land}. {plan}",
        "author": author,
        "start": _START,
        "cell": _CELL,
        "time": {"rests": RESTS, "until": deadline, "ending": _TOO_LATE},
        "errands": [plain(each).rstrip(".") for each in outline.rivals_try],
        "people": {name: _person(each.person) for name, each in places.items()}
        | {_CELL: {"name": "the gaoler", "people": atlas()[where].people, "calling": "guard", "glory": 0}},
        "scenes": {_START: scene(_START, 1), _CELL: _cell(outline.start.place)}
        | {name: scene(name, act) for name, act in zip(stages, _ACTS[-len(stages) :], strict=True)},
        "endings": {
            _TRIUMPH: {"title": "It is done", "text": plain(outline.triumph), "where": where},
            _TOO_LATE: {"title": "Too late", "text": plain(outline.too_late), "where": where},
        },
    }


def _person(member: CastMember) -> dict[str, Any]:
    words = {name: plain(text) for name, text in member.model_dump().items()}
    tells = spoken_words(words.pop("tells"))
    return words | {"glory": 0, "knows": [f'{words["name"]}: "{tells}"'] if tells else []}


def _matter(name: str, stage: Stage, act: int, last: list[str]) -> dict[str, Any]:
    """The model judges each plan as it comes, so every attribute fits.

    The `last` is eased by those conditions, and can be tried without them. Any other can be bought, or owed for.
    """
    ways: list[dict[str, Any]] = [
        {"do": capital(plain(each.label).rstrip(".")), "attribute": _WAYS[each.how]} for each in stage.ways
    ]
    if not last:
        ways.append({"do": f"Pay {plain(stage.person.name)} for it", "pay": 2 * act})
        ways.append({"do": f"Go into debt to {plain(stage.person.name)} for it", "owe": 2 * act})
    win = {"text": plain(stage.won), "item": thing_named(plain(stage.thing_won)), "go": _TRIUMPH if last else ""}
    win |= {"gold": money(MOST_GOLD_AN_ACT * act)} if last and stage.pays_money else {}
    return {
        "against": name, "want": plain(stage.want), "risk": plain(stage.they_want), "ways": ways,
        "fits": ADDITIONAL, "eased_by": last, "win": win, "lose": {"text": plain(stage.lost)},
    }  # fmt: skip


def _cell(outside: str) -> dict[str, Any]:
    return {
        "place": "A locked room", "setting": "cell", "rest": "safe", "people": _CELL,
        "text": "You have been put somewhere to keep. There is a door, a lock in the door, and a gaoler beyond it.",
        "obstacles": [{"name": "cheap lock", "resistance": 8}],
        "exits": [{"to": _START, "do": f"Slip back to: {plain(outside)}"}],
    }  # fmt: skip
