"""Whether a contest may be started on these terms."""

from sixes_engine.attributes import ADDITIONAL, FORCE
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import MOST_IN_GROUP, SIDES, SideName, Terms, other
from sixes_engine.game.state import State
from sixes_engine.refusal import MOST_IN_CROWD, Refused, check_length, check_range
from sixes_engine.rules.captivity.assassination import check_assassin
from sixes_engine.rules.captivity.obstacles import check_escape
from sixes_engine.rules.contest.pools import choices, chooser
from sixes_engine.rules.ledger.handing_over import check_effects
from sixes_engine.rules.war.forces import check_forces
from sixes_engine.words import listed


def check_terms(state: State, terms: Terms, needs_points: bool = True) -> None:
    """`needs_points` holds the chooser to an attribute in which they have points left."""
    everyone = terms.by.members + terms.against.members
    for who in everyone:
        if everyone.count(who) > 1:
            raise Refused(f"{state.character(who).name} is named twice, and can take only one side.", "Groups")
    for side in SIDES:
        _check_party(state, terms, side)
        check_length("A stake", terms.stake(side).words, terms.stakes.summary)
        check_effects(state, terms.stake(side).effects, terms.party(other(side)).members)
    for who in (*terms.bonus, *terms.said):
        if who not in everyone:
            raise Refused(f"{state.character(who).name} is not in this contest.")
    for bonus in terms.bonus.values():
        check_range("A GM's bonus", bonus)
    check_length("What a character says", *terms.said.values())
    check_range("Points per six", terms.per_six, 1)
    _check_kind(state, terms)
    _check_attribute(state, terms, needs_points)


def _rule(terms: Terms) -> str:
    return "Conflicts" if terms.kind == "conflict" else terms.kind.title()


def _check_party(state: State, terms: Terms, side: SideName) -> None:
    party = terms.party(side)
    needs_thing = terms.kind in ("battle", "bombardment") or (terms.kind, side) == ("escape", "against")
    if needs_thing and party.thing is None:
        what = "an obstacle" if terms.kind == "escape" else "an army, ship or fortress on each side"
        raise Refused(f"This {terms.kind} needs {what}.", _rule(terms))
    if not needs_thing and not party.members:
        raise Refused("Each side needs at least one character.", "Conflicts")
    if party.thing and not needs_thing and terms.kind != "combat":
        raise Refused(f"Only characters can take this side of this {terms.kind}.", _rule(terms))
    if party.leader is not None and party.leader not in party.members:
        raise Refused("A crowd's leader must be one of the crowd.", "Groups")
    check_range("The number on a side", len(party.members), 0, MOST_IN_CROWD)
    in_waves = terms.kind in ("combat", "capture") or (terms.kind == "conflict" and party.leader is not None)
    if len(party.members) > MOST_IN_GROUP and not in_waves and not needs_thing:
        raise Refused("At most five act as one side. A larger crowd argues through a leader.", "Groups")
    for who in party.members:
        character = state.character(who)
        if character.status == "dead":
            raise Refused(f"{character.name} is dead.", "Combat")
        if character.status == "captive" and not _captive_may(state, terms, side, character):
            reason = f"{character.name} is a captive, who can only try to escape or face their keepers."
            raise Refused(reason, "Capture")


def _captive_may(state: State, terms: Terms, side: SideName, captive: Character) -> bool:
    if terms.kind == "escape":
        return True
    assert captive.condition.captivity is not None
    captor = captive.condition.captivity.captor
    opponents = [state.character(who) for who in terms.party(other(side)).members]
    # Any free NPC can be the guard; a PC can only be the captor.
    keeper = any(each.status == "free" and (each.id == captor or not each.is_pc) for each in opponents)
    return terms.kind in ("conflict", "combat") and keeper


def _check_kind(state: State, terms: Terms) -> None:
    for wanted, kind, what in (
        (terms.threaten, "capture", "A threat comes only before a capture."),
        (terms.search, "escape", "A search comes only before an escape."),
        (terms.per_six != 1, "bombardment", "Only a bombardment may count more than one point per six."),
    ):
        if wanted and terms.kind != kind:
            raise Refused(what, kind.title())
    everyone = terms.by.members + terms.against.members
    if terms.getaway and not any(state.characters[who].condition.hunted for who in everyone):
        raise Refused("A getaway needs an assassin who is being hunted.", "Assassination")
    if terms.meddler is not None:
        meddler = state.character(terms.meddler)
        if meddler.is_pc or meddler.status != "free" or meddler.id in everyone:
            raise Refused("Only a free NPC who is not already involved can butt in.", "Groups")
        if terms.kind not in ("conflict", "combat", "capture"):
            raise Refused("An NPC can butt in only to a conflict, a combat or a capture.", "Groups")
    if terms.kind == "escape":
        check_escape(state, terms)
    elif terms.kind == "assassination":
        if len(terms.against.members) != 1:
            raise Refused("An assassination has one target.", "Assassination")
        for who in terms.by.members:
            check_assassin(state, state.characters[who])
    elif terms.by.thing or terms.against.thing:
        check_forces(state, terms)


def _check_attribute(state: State, terms: Terms, needs_points: bool) -> None:
    if not set(terms.rematch_in) <= set(ADDITIONAL):
        raise Refused("A retaliation is played in an Additional Attribute.", "Retaliation")
    if terms.kind in ("battle", "bombardment", "combat"):
        if terms.attribute not in (None, "power"):
            raise Refused(f"A {terms.kind} is fought in Power.", _rule(terms))
        return
    sensible = ADDITIONAL if terms.kind == "conflict" else FORCE
    rule = _rule(terms)
    for attribute in (*terms.allowed, *([terms.attribute] if terms.attribute else [])):
        if attribute not in sensible:
            names = listed((each.title() for each in sensible), "or")
            raise Refused(f"This {terms.kind} is played in {names}, not {attribute.title()}.", rule)
    if terms.attribute and terms.allowed and terms.attribute not in terms.allowed:
        raise Refused(f"The GM has ruled that {terms.attribute.title()} makes no sense here.", rule)
    side = chooser(state, terms)
    if needs_points and terms.attribute and side and terms.attribute not in choices(state, terms, side):
        name = state.party_name(terms.party(side))
        raise Refused(f"{name} cannot choose {terms.attribute.title()}, having no points left in it.", rule)
