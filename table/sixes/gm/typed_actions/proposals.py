"""A new person, place or complication that a model proposes. The model gives words, and the code every number."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Exit, Matter, Outcome, Person, Site, Way
from sixes.cast import CALLINGS, PEOPLES, make_npc
from sixes.gm.arrival import introduce, stage
from sixes.gm.offer import Offer
from sixes.play.run import Run
from sixes_engine.attributes import NEGOTIATION, Attribute
from sixes_engine.commands import Say
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.words import SILVER, folded
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in, settles
from sixes_narrator.llm.prompt import clip, messages_of, tastes
from sixes_narrator.llm.replies import plain

MOST_IN_AN_ACT = 3

_ASKED = {
    "person": "Invent the person whom the player is looking for. Leave the place empty.",
    "place": "Invent the small place near by that the player is looking for, and the one who keeps it.",
    "complication": "Invent someone who turns up with a petty claim against the player. Leave the place empty.",
}
_PEOPLES = tuple(each for each in PEOPLES if each != "beast")
_SLOT = "NAME"
_SHORT_NAME = r"[^\W\d][\w' ’-]{1,40}"
_STAKE_AN_ACT = 3 * SILVER


class Invention(Reply):
    could_be_here: bool
    place: str
    people: Literal[_PEOPLES]  # type: ignore[valid-type]
    calling: str
    manner: Literal[NEGOTIATION]  # type: ignore[valid-type]
    scene: str


@dataclass(frozen=True)
class Proposal:
    """`text` brings on `newcomer`. A `complication` can be argued in the attribute that is its `manner`."""

    kind: str
    newcomer: Character
    text: str
    place: str = ""
    manner: Attribute = "guile"


def may_add(progress: Progress, kind: str) -> bool:
    """Never as a way out of trouble or a cell, nor a place from which there would be no way back."""
    site = progress.site
    quiet = not progress.in_trouble and not site.obstacles and all(e.status == "free" for e in progress.players)
    room = progress.mark(marks.ADDITIONS[site.act]) < MOST_IN_AN_ACT
    return kind in _ASKED and quiet and room and (kind != "place" or site.id in progress.adventure.scenes)


def propose(model: Model, progress: Progress, text: str, kind: str) -> Offer | None:
    """The move that adds what the model proposes, or None if there is no such thing. Raises `ModelFailure`."""
    scene = progress.state.scene
    values = tastes(model.settings) | {
        "task": _ASKED[kind],
        "callings": ", ".join(CALLINGS),
        "scene": f"{clip(scene.place, 20)}. {clip(scene.description, 150)}",
        "action": clip(text, 150),
    }

    def check(invention: Invention) -> str | None:
        if not invention.could_be_here:
            return None
        proposal = _proposal(progress, kind, invention)
        known = {folded(site.place) for site in progress.adventure.scenes.values()}
        if _SLOT not in invention.scene:
            return f"it did not bring the newcomer on as {_SLOT}"
        if not re.fullmatch(_SHORT_NAME, proposal.newcomer.calling):
            return "its calling was not a word or two"
        if kind == "place" and (not re.fullmatch(_SHORT_NAME, proposal.place) or folded(proposal.place) in known):
            return "the place had no short name of its own"
        words = f"{proposal.place} {proposal.newcomer.calling} {proposal.text}"
        return fault_in(model, words, text) or settles(model, proposal.text)

    invention = model.ask(messages_of("propose", values, model.home, ("action",)), Invention, check)
    if not invention.could_be_here:
        return None
    proposal = _proposal(progress, kind, invention)
    return Offer("other", proposal.place or proposal.newcomer.name, tuple(_added(progress, proposal).commands))


def _proposal(progress: Progress, kind: str, invention: Invention) -> Proposal:
    state, act = progress.state, progress.site.act
    taken = {folded(each.name) for each in state.characters.values()}
    taken |= {folded(each.sheet.name) for each in progress.adventure.people.values() if each.sheet}
    seed = progress.luck(f"newcomer {len(state.characters)}", 2**31)
    calling = folded(plain(invention.calling)).rstrip(".")[:60]
    sheet = make_npc(invention.people, calling, seed, taken=taken, level=1 if act < 4 else 2, tables=state.tables)
    newcomer = replace(sheet, glory=0, gear=(), purse=_STAKE_AN_ACT * act)
    place = plain(invention.place).rstrip(".") if kind == "place" else ""
    return Proposal(kind, newcomer, plain(invention.scene).replace(_SLOT, newcomer.name), place, invention.manner)


def _added(progress: Progress, proposal: Proposal) -> Run:
    site, run = progress.site, Run(progress.state)
    count = progress.mark(marks.ADDITIONS[site.act]) + 1
    part = f"newcomer-{progress.run_key(str(site.act))}-{count}"
    cast = {part: Person(proposal.newcomer)}
    run.play(progress.counting(marks.ADDITIONS[site.act]))
    if proposal.kind == "place":
        back = Exit(site.id, f"Go back: {site.place}")
        stage(
            run, Site(part, proposal.place, proposal.text, act=site.act, people=(part,), exits=(back,), cast=cast)
        )
        return run
    matters = (_claim(part, proposal, site.act),) if proposal.kind == "complication" else ()
    site = replace(site, people=(*site.people, part), matters=(*matters, *site.matters), cast={**site.cast, **cast})
    introduce(run.play(progress.marking(marks.MADE_SITE.to(site))), [part])
    return run.play(Say(proposal.text))


def _claim(part: str, proposal: Proposal, act: int) -> Matter:
    name, stake = proposal.newcomer.name, Effect("gold", weights=_STAKE_AN_ACT * act)
    second: Attribute = "wisdom" if proposal.manner != "wisdom" else "guile"
    ways = (
        Way(f"Meet {name} on the same ground", attribute=proposal.manner),
        Way(f"Pick holes in {name}'s story", attribute=second),
        Way(f"Pay {name} to go away", None, price=(replace(stake, weights=stake.weights // 2),)),
    )
    return Matter(
        part, f"to be rid of {name}", ways, Outcome(f"{name} lets the matter drop."),
        Outcome(f"{name} is paid, and counts it twice.", (stake,)), "to be paid", (part,),
        fits=(proposal.manner, second), trouble=True,
    )  # fmt: skip
