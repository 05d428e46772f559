"""A new person, place or complication that a model proposes. The model gives words, and the code every number."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from sixes.cast import CALLINGS, PEOPLES, make_npc
from sixes.pace import Run
from sixes.solo.adventure import Exit, Matter, Outcome, Person, Site, Way
from sixes.solo.arrival import introduce, stage
from sixes.solo.offer import Offer
from sixes.solo.progress import Progress, packed
from sixes.solo.talk.checking import fault_in
from sixes.solo.trust import request
from sixes_engine.attributes import NEGOTIATION, Attribute
from sixes_engine.commands import Say
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.words import SILVER, folded
from sixes_narrator.model import Call, Settings
from sixes_narrator.model.prompt import clip
from sixes_narrator.model.replies import plain

MOST_IN_AN_ACT = 3

_ASKED = {
    "person": "Invent the person whom the player is looking for. Leave Place empty.",
    "place": "Invent the small place near by that the player is looking for, and the one who keeps it.",
    "complication": "Invent someone who turns up with a petty claim against the player. Leave Place empty.",
}
_PEOPLES = tuple(each for each in PEOPLES if each != "beast")
_FIELD = re.compile(r"^\W*(place|people|calling|manner|scene)\W*?:[ *]*(.*)$", re.I | re.M)
_SLOT = "NAME"
_STAKE_AN_ACT = 3 * SILVER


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
    room = progress.count(f"added:{site.act}") < MOST_IN_AN_ACT
    return kind in _ASKED and quiet and room and (kind != "place" or site.id in progress.adventure.scenes)


def propose(
    progress: Progress, text: str, kind: str, settings: Settings, home: Path, calls: list[Call]
) -> Offer | None:
    """The move that adds what the model proposes, or None if it has nothing valid within `decision_seconds`."""
    scene = progress.state.scene
    values = {
        "task": _ASKED[kind],
        "peoples": ", ".join(_PEOPLES),
        "callings": ", ".join(CALLINGS),
        "manners": ", ".join(NEGOTIATION),
        "scene": f"{clip(scene.place, 20)}. {clip(scene.description, 150)}",
        "action": clip(text, 150),
        "avoid": clip("; ".join(settings.avoid), 100),
    }
    reply = request("propose", values, settings, home, calls, max_tokens=600, temperature=0.8)
    if reply is None:
        return None
    proposal = _validated(progress, kind, reply, f"{text} {values['scene']}", settings)
    if isinstance(proposal, str):
        calls[-1] = replace(calls[-1], fault=proposal)
        return None
    return Offer(proposal.place or proposal.newcomer.name, "other", tuple(_added(progress, proposal).commands))


def _validated(progress: Progress, kind: str, reply: str, given: str, settings: Settings) -> Proposal | str:
    """The proposal, or why there is none."""
    fields = {name.casefold(): plain(value) for name, value in _FIELD.findall(reply)}
    people, calling, manner = (folded(fields.get(name, "")).rstrip(".") for name in ("people", "calling", "manner"))
    place, text = fields.get("place", "").rstrip(".") if kind == "place" else "", fields.get("scene", "")
    attribute = next((each for each in NEGOTIATION if each == manner), None)
    if people not in _PEOPLES or attribute is None or not re.fullmatch(r"[a-z][a-z -]{1,28}[a-z]", calling):
        return "its people, calling or manner is not one that the game knows"
    if _SLOT not in text:
        return "it does not bring the newcomer on"
    known = {folded(site.place) for site in progress.adventure.scenes.values()}
    if kind == "place" and (not re.fullmatch(r"[^\W\d][\w' ’-]{2,40}", place) or folded(place) in known):
        return "the place needs a short name of its own"
    state, act = progress.state, progress.site.act
    taken = {folded(each.name) for each in state.characters.values()}
    taken |= {folded(each.sheet.name) for each in progress.adventure.people.values() if each.sheet}
    seed = progress.luck(f"newcomer {len(state.characters)}", 2**31)
    sheet = make_npc(people, calling, seed, taken=taken, level=1 if act < 4 else 2, tables=state.tables)
    newcomer = replace(sheet, glory=0, gear=(), purse=_STAKE_AN_ACT * act)
    text = text.replace(_SLOT, newcomer.name)
    fault = fault_in(f"{place}, {calling}. {text}".lstrip(", "), f"{given} {place} {newcomer.name}", settings.avoid)
    return fault or Proposal(kind, newcomer, text, place, attribute)


def _added(progress: Progress, proposal: Proposal) -> Run:
    site, run = progress.site, Run(progress.state)
    count = progress.count(f"added:{site.act}") + 1
    part = f"newcomer-{progress.key(str(site.act))}-{count}"
    cast = {part: Person(proposal.newcomer)}
    run.play(progress.marking({f"added:{site.act}": count}))
    if proposal.kind == "place":
        back = Exit(site.id, f"Go back: {site.place}")
        stage(
            run, Site(part, proposal.place, proposal.text, act=site.act, people=(part,), exits=(back,), cast=cast)
        )
        return run
    matters = (_claim(part, proposal, site.act),) if proposal.kind == "complication" else ()
    site = replace(site, people=(*site.people, part), matters=(*matters, *site.matters), cast={**site.cast, **cast})
    introduce(run.play(progress.marking({"site": packed(site)})), [part])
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
