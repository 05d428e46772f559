"""Armies, ships and fortresses: raising and arming them, who may meet whom, and what a clash costs."""

from dataclasses import replace

from sixes_engine.arithmetic import rounded
from sixes_engine.commands import Acquired, Arm, Muster
from sixes_engine.events import ForceSet, SceneSet
from sixes_engine.game.contest import SIDES, Ending, Party, SideName, Terms, other
from sixes_engine.game.pauses import BreachPick, Pause, WreckPick
from sixes_engine.game.state import State
from sixes_engine.game.things import Force, Train
from sixes_engine.reasons import Arming
from sixes_engine.refusal import LONGEST_NAME, MOST_TROOPS, Refused, check_length, check_range, suggestion
from sixes_engine.rules.contest.pools import firepower
from sixes_engine.rules.draft import Draft
from sixes_engine.tables.shape import Tables
from sixes_engine.words import capital, folded, fresh_id

RULE = "Battle"
_ARMINGS: dict[Acquired, Arming] = {
    "make": "armed_by_make", "buy": "armed_by_buy", "capture": "armed_by_capture", "bribe": "armed_by_bribe",
    "threat": "armed_by_threat",
}  # fmt: skip


def muster(draft: Draft, command: Muster) -> None:
    tables = draft.state.tables
    vessels = {**tables.ships, **tables.fortresses}
    vessel = folded(command.vessel or "")
    if command.vessel is not None and vessel not in vessels:
        raise Refused(f"There is no ship or fortress called {vessel}. {suggestion(vessel, vessels)}", RULE)
    row = vessels.get(vessel)
    people = folded(command.people or (row.people if row else ""))
    if people not in tables.peoples:
        raise Refused(f"A force is of one of the eight peoples. {suggestion(people, tables.peoples)}", RULE)
    size = command.size if command.size is not None else row.complement if row else 0
    soldier = tables.peoples[people].soldier if command.soldier is None else command.soldier
    points = 0 if row is None else row.points if command.points is None else command.points
    name = " ".join(command.name.split()) or (capital(vessel) if row else f"{people.title()} army")
    check_length("A force's name", name, longest=LONGEST_NAME)
    check_range("A force's size", size, 1, MOST_TROOPS)
    check_range("A soldier's Combat Points", soldier, 1)
    check_range("A ship's or fortress's points", points, int(row is not None))
    members = tuple(dict.fromkeys(draft.free(who, RULE).id for who in command.members))
    force = Force(
        fresh_id(name, draft.state.ids), name, "army", people, size, soldier, points, points, None, members
    )
    if row:
        force = replace(force, kind="ship" if vessel in tables.ships else "fortress")
    for old in list(draft.state.forces.values()):
        if set(old.members) & set(members):
            draft.emit(ForceSet(replace(old, members=tuple(w for w in old.members if w not in members)), "left"))
    draft.emit(ForceSet(force, "mustered"))


def arm(draft: Draft, command: Arm) -> None:
    force, tables = draft.state.force(command.force), draft.state.tables
    if force.fate not in ("ready", "breached"):
        raise Refused(f"{capital(force.name)} cannot be armed, being {force.fate}.", RULE)
    train = replace(command.train, armament=folded(command.train.armament))
    if train.armament not in tables.armaments:
        known = suggestion(train.armament, tables.armaments)
        raise Refused(f"There is no armament called {train.armament}. {known}", RULE)
    row = tables.armaments[train.armament]
    check_range("The number of pieces", train.pieces, 1, 100)
    for count in (train.rounds, train.elephants, train.horses, train.camels):
        check_range("A number of rounds or beasts", count)
    if command.how == "make" and force.people not in row.makers:
        raise Refused(f"The {force.people.title()} people cannot make {train.armament}.", RULE)
    if command.how == "buy" and not row.sold:
        raise Refused(f"Nobody sells {train.armament}: it takes a bribe, a threat or a capture.", RULE)
    draft.emit(ForceSet(replace(force, train=train), _ARMINGS[command.how]))


def horses_needed(tables: Tables, train: Train) -> int:
    """How many more horses or camels it would take to haul the train. A piece takes a matched pair."""
    numbers = tables.numbers

    def needed(hauling: int) -> int:
        pairs = train.pieces - hauling
        rounds = max(train.rounds - (train.elephants - hauling) * numbers.rounds_per_elephant, 0)
        short = 2 * pairs - (-rounds // numbers.rounds_per_horse_or_camel) - train.horses - train.camels
        return max(short, int(train.horses // 2 + train.camels // 2 < pairs))

    return min(needed(hauling) for hauling in range(min(train.elephants, train.pieces) + 1))


def crew(state: State, force_id: str | None) -> tuple[str, ...]:
    return tuple(who for who in state.force(force_id).members if state.characters[who].status == "free")


def with_crews(state: State, terms: Terms) -> Terms:
    """The terms, with each force's own people standing with it unless others were named."""
    by, against = (
        Party(crew(state, party.thing), None, party.thing)
        if party.thing in state.forces and not party.members
        else party
        for party in (terms.by, terms.against)
    )
    return replace(terms, by=by, against=against)


def check_forces(state: State, terms: Terms) -> None:
    rule = "Battle" if terms.kind == "battle" else "Bombardment"
    if not terms.by.thing or not terms.against.thing or terms.by.thing == terms.against.thing:
        raise Refused("It takes two different forces, one on each side.", rule)
    attacker, defender = state.force(terms.by.thing), state.force(terms.against.thing)
    for force in (attacker, defender):
        if force.fate != "ready" and (force.fate, terms.kind) != ("breached", "battle"):
            raise Refused(f"{capital(force.name)} can fight no more, being {force.fate}.", rule)
        if terms.kind == "bombardment" and not firepower(state.tables, force):
            raise Refused(f"{capital(force.name)} cannot bombard without heavy armament.", rule)
    if terms.kind == "combat" and defender.kind != "ship":
        raise Refused("Only a ship can be boarded.", rule)
    if terms.kind == "battle" and defender.kind != "army" and defender.fate != "breached":
        raise Refused("A ship must be boarded, and a fortress breached, before its people are fought.", rule)
    if attacker.kind == "army" and attacker.train and (short := horses_needed(state.tables, attacker.train)):
        reason = f"To haul its {attacker.train.armament}, the attacker needs {short} more horses or camels."
        raise Refused(reason, RULE)


def after_clash(draft: Draft, winner: SideName | None, how: Ending) -> list[Pause]:
    """Write the damage to both forces, and return the questions that the loser's fate raises."""
    contest = draft.contest
    assert contest.kind in ("combat", "battle", "bombardment")
    for name in SIDES:
        force, side = draft.state.force(contest.terms.party(name).thing), contest.side(name)
        lost = winner == other(name)
        if contest.kind == "combat":
            force = replace(force, fate="taken") if lost and name == "against" else force
        elif contest.kind == "battle":
            size = force.size - rounded(force.size * (side.start - side.points), side.start)
            force = replace(force, size=0, fate="beaten") if lost else replace(force, size=max(size, 1))
        elif force.kind == "army":
            force = replace(force, train=None) if lost else force
        else:
            force = replace(force, points=side.points)
            if lost:
                force = replace(force, fate="sunk" if how == "sunk" else "breached")
                force = replace(force, size=0 if how == "sunk" else rounded(force.size, 2))
        if force != draft.state.force(force.id):
            draft.emit(ForceSet(force, contest.kind))
    if winner is None or how not in ("sunk", "breached"):
        return []
    victor, loser = contest.terms.party(winner), contest.terms.party(other(winner))
    pcs = tuple(who for who in loser.members if draft[who].is_pc and draft[who].status == "free")
    if how == "breached":
        return [BreachPick(pcs, loser.thing or "", Terms("battle", victor, loser))]
    scene = draft.state.scene
    afloat = tuple(who for who in scene.present if who not in loser.members or draft[who].is_pc)
    if afloat != scene.present:
        draft.emit(SceneSet(replace(scene, present=afloat), "wreck"))
    return [WreckPick((who,), next(iter(victor.members), None)) for who in pcs]
