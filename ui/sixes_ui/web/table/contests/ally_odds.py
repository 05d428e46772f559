"""The odds of each way to play a contest, and how they change with or without an ally."""

from dataclasses import replace

from sixes.drawing.markup import tag
from sixes_engine import State
from sixes_engine.attributes import Attribute
from sixes_engine.commands import Start
from sixes_engine.game.contest import MOST_IN_GROUP, Party, SideName, Terms
from sixes_engine.odds import Forecast, by_attribute, forecast_after
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.odds_words import chance_words
from sixes_ui.widgets.text import show

Ways = dict[Attribute | None, Forecast | None]


def ways_to_play(state: State, terms: Terms, side: SideName) -> Ways:
    """The best for `side` first. A contest with no attribute to choose has the one way, under None."""
    terms = replace(terms, meddler=None)
    if terms.kind in ("combat", "battle", "bombardment"):
        return {None: forecast_after(state, Start(terms))}
    odds = by_attribute(state, terms)
    return {each: odds[each] for each in sorted(odds, key=lambda each: -odds[each].win[side])}


def draw(state: State, terms: Terms, side: SideName, ways: Ways, key: str) -> None:
    party, busy = terms.party(side), terms.by.members + terms.against.members
    others = [who for who in state.scene.present if who not in busy and state.characters[who].status == "free"]
    candidates = [
        *(party.members if len(party.members) > 1 else ()),
        *(others if len(party.members) < MOST_IN_GROUP else ()),
    ]
    if not candidates:
        return
    labels = {who: f"{'Without' if who in party.members else 'With'} {state.name(who)}" for who in candidates}
    key = f"{key}-{'+'.join(party.members)}"
    ally = choose("Compare the odds", labels, key, optional=True, placeholder="With or without an ally")
    if ally is None:
        return
    then = ways_to_play(state, _with_or_without(terms, side, ally), side)
    rows = [tag("tr", "", *(tag("th", "", cell) for cell in ("", "As named", labels[ally])))]
    for each, now in ways.items():
        chances = (chance_words(odds, side) if odds else "–" for odds in (now, then.get(each)))
        rows.append(tag("tr", "", *(tag("td", "", cell) for cell in ((each or "combat").title(), *chances))))
    show(tag("table", "", *rows))


def _with_or_without(terms: Terms, side: SideName, ally: str) -> Terms:
    party = terms.party(side)
    members = (
        tuple(who for who in party.members if who != ally) if ally in party.members else (*party.members, ally)
    )
    leader = party.leader and (party.leader if party.leader in members else members[0])
    changed = Party(members, leader)
    terms = replace(terms, by=changed) if side == "by" else replace(terms, against=changed)
    return replace(terms, getaway=False, bonus={who: points for who, points in terms.bonus.items() if who != ally})
