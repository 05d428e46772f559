"""Drawing up a side: who stands in it, and the points that they bring."""

from collections.abc import Sequence

from sixes_engine.arithmetic import rounded
from sixes_engine.attributes import ADDITIONAL, FORCE, NEGOTIATION, Attribute
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import MOST_IN_GROUP, SIDES, Kind, Share, Side, SideName, Terms, other
from sixes_engine.game.state import State
from sixes_engine.game.things import Force
from sixes_engine.tables.shape import Tables
from sixes_engine.words import folded


def carried(tables: Tables, character: Character, *kinds: str) -> dict[str, int]:
    """The character's gear of these kinds, by its name in the tables, with their bonus for each."""
    rows = {name: tables.gear[name] for name in map(folded, character.gear) if name in tables.gear}
    return {name: row.bonus_for(character.people) for name, row in rows.items() if row.kind in kinds}


def best_item(tables: Tables, character: Character, kind: Kind, attribute: Attribute | None) -> tuple[str, int]:
    """The one weapon or elixir that counts in this fight, and its bonus."""
    kinds: tuple[str, ...] = ("weapon",)
    if kind == "capture":
        kinds = ("elixir",) if attribute == "craft" else ("weapon", "restraint")
    return max(carried(tables, character, *kinds).items(), key=lambda item: item[1], default=("", 0))


def draws(kind: Kind, attribute: Attribute, side: SideName) -> tuple[Attribute, ...]:
    """The attributes that make up a member's points, in the order in which losses come off them."""
    match kind:
        case "combat" | "capture":
            return (attribute, "experience")
        case "escape":
            return (attribute, "dexterity", "intelligence")
        case "assassination" if side == "against":
            return ("constitution",)
    return (attribute,)


def brought(state: State, terms: Terms, kind: Kind, attribute: Attribute, side: SideName, who: str) -> Share:
    character = state.characters[who]
    points = sum(character.points[each] for each in draws(kind, attribute, side))
    points += terms.bonus.get(who, 0) + character.condition.boon
    if kind not in ("combat", "capture"):
        return Share(who, points)
    points += best_item(state.tables, character, kind, attribute)[1]
    points += sum(carried(state.tables, character, "protection").values())
    return Share(who, points, character.points["constitution"])


def in_drive(state: State, members: Sequence[str], attribute: Attribute | None) -> bool:
    driven = sum(state.characters[who].drive == attribute for who in members)
    return bool(members) and attribute is not None and 2 * driven >= len(members)


def protected(state: State, members: Sequence[str]) -> bool:
    """Whether the optional rule stops a wound a throw for this side: at least half must have protection."""
    covered = sum(bool(carried(state.tables, state.characters[who], "protection")) for who in members)
    return state.tables.options.protection_stops_a_wound and 2 * covered >= len(members)


def speakers(terms: Terms, kind: Kind, attribute: Attribute, side: SideName) -> tuple[str, ...]:
    party = terms.party(side)
    if party.leader and kind == "conflict" and attribute in NEGOTIATION:
        return (party.leader,)
    return party.members


def draw_up(
    state: State,
    terms: Terms,
    kind: Kind,
    attribute: Attribute | None,
    side: SideName,
    members: Sequence[str] | None = None,
) -> Side:
    """A side at the start of a contest or restart, or its next wave when `members` are given."""
    thing = terms.party(side).thing
    if kind == "escape" and side == "against":
        left = state.obstacle(thing).left
        return Side(points=left, start=left)
    if kind in ("battle", "bombardment"):
        force, enemy = state.force(thing), state.force(terms.party(other(side)).thing)
        if kind == "bombardment":
            points = firepower(state.tables, force)
            return Side(points=points, start=points)
        points = battle_points(state.tables, force, enemy)
        return Side(points=points, start=points, makes_sixes=state.tables.peoples[force.people].drive == "power")
    assert attribute is not None
    everyone = speakers(terms, kind, attribute, side) if members is None else members
    shares = [brought(state, terms, kind, attribute, side, who) for who in everyone]
    strongest = sorted(shares, key=lambda share: -share.points)[:MOST_IN_GROUP]
    front = tuple(share for share in shares if share in strongest)
    ids = [share.who for share in front]
    points = state.tables.groups.pool([share.points for share in front])
    constitution = sum(share.constitution for share in front)
    target = kind == "assassination" and side == "against"
    return Side(
        front, points, points, constitution, constitution,
        makes_sixes=not target and in_drive(state, ids, attribute),
        protected=kind in ("combat", "capture") and protected(state, ids),
        reserves=tuple(who for who in everyone if who not in ids),
    )  # fmt: skip


def armament_bonus(tables: Tables, force: Force) -> int:
    row = tables.armaments.get(force.train.armament) if force.train else None
    return row.bonus_for(force.people) if row else 0


def battle_points(tables: Tables, force: Force, enemy: Force) -> int:
    return rounded((force.soldier + armament_bonus(tables, force)) * max(force.size, enemy.size), enemy.size)


def firepower(tables: Tables, force: Force) -> int:
    """A ship's or fortress's points. An army bombards with its armament's bonus for every piece."""
    if force.kind != "army":
        return force.points
    return armament_bonus(tables, force) * (force.train.pieces if force.train else 0)


def has_points(state: State, terms: Terms, side: SideName, attribute: Attribute) -> bool:
    """Whether the side has points of its own in the attribute. No bonus makes up for having none."""
    members = speakers(terms, terms.kind, attribute, side)
    return any(state.characters[who].points[attribute] for who in members)


def can_restart(state: State, terms: Terms, attribute: Attribute) -> bool:
    """Whether a lost temper can move a conflict to this attribute: both sides need points, and a pool."""
    return all(
        has_points(state, terms, side, attribute) and draw_up(state, terms, "conflict", attribute, side).points
        for side in SIDES
    )


def choices(state: State, terms: Terms, side: SideName) -> tuple[Attribute, ...]:
    """The attributes that this side may choose for the contest."""
    sensible = ADDITIONAL if terms.kind == "conflict" else FORCE
    return tuple(
        attribute
        for attribute in sensible
        if attribute in (terms.allowed or sensible) and has_points(state, terms, side, attribute)
    )


def chooser(state: State, terms: Terms) -> SideName | None:
    """The side that chooses the attribute, or None if it takes a roll-off."""
    if terms.kind != "conflict" or terms.retaliation:
        return "by"
    by, against = (any(state.characters[who].is_pc for who in party.members) for party in (terms.by, terms.against))
    if by == against:
        return None
    return "by" if by else "against"
