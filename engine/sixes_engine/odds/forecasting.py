"""The odds of the contest under way, of one that a choice would lead to, and of each attribute."""

from collections.abc import Sequence
from dataclasses import replace

from sixes_engine.attributes import ADDITIONAL, Attribute
from sixes_engine.commands import Command, Throw
from sixes_engine.events import Ended, Event, Left, Opened, Threw
from sixes_engine.game.contest import SIDES, Contest, SideName, Terms, other
from sixes_engine.game.state import State
from sixes_engine.odds.exact import lots, openings
from sixes_engine.odds.exact.contests import between_throws
from sixes_engine.odds.lineup import Lineup
from sixes_engine.odds.outcomes import BRAWL, Chances, Forecast, blend, published
from sixes_engine.reducer import apply_all
from sixes_engine.refusal import Refused
from sixes_engine.rules.contest.checking_terms import check_terms
from sixes_engine.rules.contest.pools import choices, chooser
from sixes_engine.rules.contest.throwing import downfall, judge
from sixes_engine.rules.dispatch import play
from sixes_engine.rules.draft import Draft
from sixes_engine.rules.war.forces import with_crews

_NO_CHOICE = ("combat", "battle", "bombardment")


def forecast(state: State) -> Forecast:
    """The odds of the contest under way, at any point in it. Raises `Refused` if there is none.

    A side that has yet to choose takes the attribute set in the terms if it may, and otherwise its best. A
    threat is resisted, and nobody draws a weapon, flees or yields by choice. An NPC's nerve does count.
    """
    terms = under_way(state).terms
    return published(chances_in(state, Lineup(state, terms)), terms)


def forecast_after(state: State, *commands: Command) -> Forecast | None:
    """The odds if these commands were played, or None if they would neither lead to a contest nor end one.

    What they settle themselves is counted as certain, and `glory` is net of what they cost. Raises `Refused`
    if one is illegal, or is a throw of the game's own dice, which nobody may see in advance.
    """
    after, events = state, list[Event]()
    for command in commands:
        if isinstance(command, Throw) and command.dice is None:
            raise Refused("The odds cannot look at the dice to come. Say which dice to suppose.", "Throws")
        after, more = play(after, command)
        events += more
    found = _following(state, events, after)
    return published(*found) if found else None


def by_attribute(state: State, terms: Terms) -> dict[Attribute, Forecast]:
    """The odds in each attribute that may be chosen on these terms, supposing that it is.

    After a roll-off, either side that has points in the attribute is as likely to have chosen it. A combat,
    battle or bombardment has Power alone. Any attribute or meddler in the terms is ignored. Raises `Refused`
    if the terms are illegal.
    """
    terms = with_crews(state, replace(terms, attribute=None, meddler=None))
    check_terms(state, terms)
    lineup = Lineup(state, terms)
    if terms.kind in _NO_CHOICE:
        chances = openings.from_the_start(lineup, terms.kind, "power" if terms.kind == "combat" else None, "by")
        return {"power": published(chances, terms)}
    side = chooser(state, terms)
    legal = {name: choices(state, terms, name) for name in ([side] if side else SIDES)}
    forecasts = {}
    for attribute in ADDITIONAL:
        if choosers := [name for name in legal if attribute in legal[name]]:
            if terms.search:
                searched = state.obstacle(terms.against.thing).searched
                chances = openings.searching(lineup, [w for w in terms.by.members if w not in searched], attribute)
            else:
                chances = blend((1 / len(choosers), openings.chosen(lineup, name, attribute)) for name in choosers)
            forecasts[attribute] = published(chances, terms)
    return forecasts


def under_way(state: State) -> Contest:
    if state.contest is None:
        raise Refused("No contest is under way, so there are no odds to give.")
    return state.contest


def fallen_side(state: State) -> SideName | None:
    """The side that is down while the contest waits for lots to be thrown."""
    if not under_way(state).used:
        return None
    return next((name for name in SIDES if downfall(state, name)), None)


def chances_in(state: State, lineup: Lineup) -> Chances:
    contest = under_way(state)
    if searchers := [pause.who[0] for pause in contest.pauses if pause.topic == "search"]:
        return openings.searching(lineup, searchers, contest.terms.attribute)
    for pause in contest.pauses:
        if pause.topic == "roll_off":
            return openings.rolling_off(lineup)
        if pause.topic == "attribute":
            return openings.choosing(lineup, pause.side, None)
        if pause.topic == "threat":
            return openings.chosen(lineup, "by", pause.attribute)
    if fallen := fallen_side(state):
        return _after_lots(state, fallen)
    return between_throws(lineup, contest)


def _after_lots(state: State, fallen: SideName) -> Chances:
    """Lots decide who lives to share in the Glory, and nothing else, so the rules are run for each hopeful."""
    living = lots.chances_to_live(state, fallen)

    def judged(favourite: str | None) -> Chances:
        draft = Draft(lots.cast(state, living, favourite))
        judge(draft)
        found = _following(state, draft.events, draft.state)
        assert found is not None
        return found[0]

    shares = {who: chance * judged(who).get(("glory", who), 0.0) for who, chance in living.items() if chance}
    return judged(None) | {("glory", who): glory for who, glory in shares.items()}


def _following(before: State, events: Sequence[Event], after: State) -> tuple[Chances, Terms] | None:
    """The odds and terms of the last contest that the events touch, with what they have already settled."""
    opened = max((place for place, event in enumerate(events) if isinstance(event, Opened)), default=0)
    ended = next((place for place in range(opened, len(events)) if isinstance(events[place], Ended)), None)
    if after.contest:
        contest, chances = after.contest, dict(chances_in(after, Lineup(after, after.contest.terms)))
    elif ended is not None:
        after_throws = apply_all(before, events[:ended])
        contest, chances = under_way(after_throws), {}
        if contest.heated and contest.attribute == "power":
            chances[BRAWL] = 1.0
    else:
        return None
    for event in events[opened:]:
        _count(chances, contest, event)
    for name in SIDES:
        for who in contest.terms.party(name).members:
            if after.characters[who].condition.dead and not _was_dead(before, who):
                chances["death", name] = 1.0
    for who, character in before.characters.items():
        if gain := after.characters[who].glory - character.glory:
            chances["glory", who] = chances.get(("glory", who), 0.0) + gain
    return chances, contest.terms


def _was_dead(state: State, who: str) -> bool:
    return who in state.characters and state.characters[who].condition.dead


def _count(chances: Chances, contest: Contest, event: Event) -> None:
    match event:
        case Ended(winner) if winner:
            chances["win", winner] = 1.0
        case Ended(how="escaped"):
            chances["fled", "against"] = 1.0
        case Left(name, how="fled"):
            chances["fled", name] = 1.0
        case Threw(name):
            stabbed = (contest.kind, name) == ("assassination", "by")
            if lost := event.damage if stabbed else event.wounds:
                chances["wounded", other(name)] = 1.0
                chances["wounds", other(name)] = chances.get(("wounds", other(name)), 0.0) + lost
