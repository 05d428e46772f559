"""The GM's own commands: the scene, the cast, corrections and house rules."""

from collections import Counter
from dataclasses import replace

from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES
from sixes_engine.commands import Begin, Correct, Describe, Join, Mark, Say, SetHouseRules, SetScene
from sixes_engine.creation import STRANGER
from sixes_engine.events import Began, Changed, Entered, Marked, RulesSet, Said, SceneSet, SheetSet, TookSeat
from sixes_engine.game.characters import Captivity, Character
from sixes_engine.game.portraits import check_portrait
from sixes_engine.game.state import State
from sixes_engine.refusal import (
    LONGEST_NAME,
    LONGEST_TEXT,
    MOST_WEIGHTS,
    Refused,
    check_length,
    check_range,
    suggestion,
)
from sixes_engine.rules.captivity.fates import kill, set_free
from sixes_engine.rules.draft import Draft
from sixes_engine.tables.house import tables_with
from sixes_engine.words import folded, fresh_id


def begin(draft: Draft, command: Begin) -> None:
    if draft.state != State():
        raise Refused("The game has already begun, and its seed cannot change.")
    check_range("The seed", command.seed, -(2**63), 2**63 - 1)
    draft.emit(Began(command.seed))


def set_house_rules(draft: Draft, command: SetHouseRules) -> None:
    tables_with(command.house)
    draft.emit(RulesSet(command.house))


def set_scene(draft: Draft, command: SetScene) -> None:
    scene = command.scene
    check_length("A place's name", scene.place, scene.setting, longest=2 * LONGEST_NAME)
    check_length("A scene's description", scene.description, longest=5 * LONGEST_TEXT)
    scene = replace(scene, present=tuple(dict.fromkeys(draft[who].id for who in scene.present)))
    moved = replace(scene, present=()) != replace(draft.state.scene, present=())
    draft.emit(SceneSet(scene, "set" if moved else "cast"))


def say(draft: Draft, command: Say) -> None:
    if not command.text.strip():
        raise Refused("There is nothing to say.")
    check_length("What is said", command.text)
    check_length("A speaker's name", command.speaker, longest=LONGEST_NAME)
    who = command.who and draft[command.who].id
    draft.emit(Said(command.text.strip(), who, command.kind, command.unwitnessed, command.speaker.strip()))


def mark(draft: Draft, command: Mark) -> None:
    if changed := {
        name: value for name, value in command.marks.items() if draft.state.marks.get(name, "") != value
    }:
        draft.emit(Marked(changed))


def check_sheet(state: State, character: Character) -> None:
    name, voice = character.name, character.voice
    if not name:
        raise Refused("A character needs a name.")
    check_length("A name", name, character.people, character.calling, *character.gear, longest=LONGEST_NAME)
    check_length(
        "Each part of a voice card", voice.manner, voice.wants, voice.grudges, voice.temperament, *voice.ploys
    )
    check_portrait(character)
    if state.index.named.get(folded(name), character.id) != character.id:
        raise Refused(f"There is already someone called {name} in this game.")
    if character.offstage and character.is_pc:
        raise Refused(f"{name} is a PC, and only an NPC can wait off stage.")
    if character.drive is not None and character.drive not in ADDITIONAL:
        raise Refused(f"A Primary Drive is an Additional Attribute. {suggestion('', ADDITIONAL)}", "Characters")
    for attribute in ATTRIBUTES:
        if attribute not in character.full or attribute not in character.points:
            raise Refused(f"{name} has no {attribute.title()}.", "Characters")
        alive = int(attribute == "constitution" and not character.condition.dead)
        full, title = character.full[attribute], attribute.title()
        check_range(f"{name}'s {title}", full, alive)
        check_range(f"{name}'s current {title}", character.points[attribute], alive, full)
    check_range(f"{name}'s Glory", character.glory, 0, 999_999)
    check_range(f"{name}'s money, in weights,", character.purse, 0, 100 * MOST_WEIGHTS)
    # A specialism stays on a sheet even when the house rule that added it has been withdrawn.
    for specialism in () if character.id in state.characters else character.specialisms:
        if specialism not in state.tables.specialisms:
            known = suggestion(specialism, state.tables.specialisms)
            raise Refused(f"There is no specialism called {specialism}. {known}", "Characters")


def _check_condition(state: State, character: Character) -> None:
    check_range(f"{character.name}'s bonus from the spirits", character.condition.boon)
    if captivity := character.condition.captivity:
        if character.condition.dead:
            raise Refused(f"{character.name} cannot be both dead and a captive.")
        if captivity.captor is not None:
            state.character(captivity.captor)
        for weights in (captivity.purse, captivity.ransom):
            check_range("A captive's lost money or ransom, in weights,", weights, 0, MOST_WEIGHTS)


def join(draft: Draft, command: Join) -> None:
    state, character = draft.state, command.character
    name = " ".join(character.name.split())
    character = replace(character, id=fresh_id(character.id or name, state.ids), name=name)
    if folded(character.people) in (*state.tables.peoples, STRANGER):
        character = replace(character, people=folded(character.people))
    check_sheet(state, character)
    _check_condition(state, character)
    draft.emit(SheetSet(character, "joined"))
    if not character.offstage:
        draft.emit(Entered(character.id))
    if character.is_pc:
        draft.emit(TookSeat(character.id))


def describe(draft: Draft, command: Describe) -> None:
    old = draft[command.who]
    new = replace(
        old,
        name=old.name if command.name is None else " ".join(command.name.split()),
        pronouns=command.pronouns or old.pronouns,
        calling=old.calling if command.calling is None else command.calling,
        voice=command.voice or old.voice,
        revealed=old.revealed if command.revealed is None else command.revealed,
    )
    check_sheet(draft.state, new)
    draft.emit(SheetSet(new, "described"))


def correct(draft: Draft, command: Correct) -> None:
    old, state = draft[command.who], draft.state
    if command.status not in (None, old.status) and (state.contest or state.pauses):
        raise Refused("Settle what is waiting before changing who is free or alive.")
    terms = state.contest.terms if state.contest else None
    if terms and old.id in terms.by.members + terms.against.members and (command.points or command.full):
        raise Refused(f"{old.name}'s points are in play. Correct the side's pool, or wait for the end.")
    for attribute in (*command.points, *command.full):
        if attribute not in ATTRIBUTES:
            raise Refused(f"There is no attribute called {attribute}. {suggestion(attribute, ATTRIBUTES)}")
    full = {**old.full, **command.full}
    points = {**{each: min(old.points[each], full[each]) for each in ATTRIBUTES}, **command.points}
    status = command.status or old.status
    if old.status == "dead" and status != "dead":
        points["constitution"] = max(points["constitution"], 1)
    new = replace(
        old,
        full=full,
        points=points,
        glory=old.glory if command.glory is None else command.glory,
        purse=old.purse if command.purse is None else command.purse,
        gear=old.gear if command.gear is None else command.gear,
        condition=replace(old.condition, dead=status == "dead"),
    )
    check_sheet(state, new)
    change = Changed(
        old.id,
        "correction",
        points={each: points[each] - old.points[each] for each in ATTRIBUTES if points[each] != old.points[each]},
        full={each: full[each] - old.full[each] for each in ATTRIBUTES if full[each] != old.full[each]},
        glory=new.glory - old.glory,
        purse=new.purse - old.purse,
        gained=tuple((Counter(new.gear) - Counter(old.gear)).elements()),
        lost=tuple((Counter(old.gear) - Counter(new.gear)).elements()),
    )
    if change != Changed(old.id, "correction"):
        draft.emit(change)
    if status != old.status:
        _correct_status(draft, old, status)


def _correct_status(draft: Draft, old: Character, status: str) -> None:
    if status == "dead":
        kill(draft, old.id, None, "dead by the GM's ruling")
        return
    set_free(draft, old.id)
    captivity = Captivity() if status == "captive" else None
    draft.set_condition(old.id, "correction", replace(draft[old.id].condition, dead=False, captivity=captivity))
    for fact in list(draft.state.facts.values()):
        if (fact.kind, fact.who, fact.status) == ("death", old.id, "open"):
            draft.record(replace(fact, status="closed"), "corrected")
