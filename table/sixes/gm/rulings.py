"""A ruling as the player is shown it, whether the keyless reader made it or a model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Adventure
from sixes.gm.arrival import beginning
from sixes.gm.attempts import VERDICTS
from sixes.gm.keyless.hearing import Heard, hear
from sixes.gm.matters import far_matters
from sixes.gm.offer import Offer
from sixes.gm.with_model.step import as_meant
from sixes.gm.with_model.steps import Talk
from sixes.gm.with_model.turn import Turn
from sixes.gm.with_model.working_out import work_out
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL, Attribute
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import SideName, Terms, other
from sixes_engine.words import listed, money, percent
from sixes_narrator.brief.stakes import side_name, stake_words

Reading = Heard | Turn

_OR_ELSE = "That was taken as only talk or a look. Did you mean more by it?"
_POOR_ODDS, _SAFE_ODDS = 0.25, 0.99
_LASTING = {
    "partner": "a partner, who pools points with you",
    "shelter": "a safe place to rest here",
    "helpless": "a free hand with them, until you rest",
}


@dataclass(frozen=True)
class Shown:
    """Nothing has happened until one of its `offers` is taken, and a yes takes the first.

    `lines` are further things to know, each under a label. `answers` are other readings of what was typed.
    With `at_once`, the one offer costs nothing and needs no yes.
    """

    typed: str
    words: str
    offers: tuple[Offer, ...] = ()
    lines: tuple[tuple[str, str], ...] = ()
    answers: tuple[tuple[str, Reading], ...] = ()
    reading: Reading | None = None
    at_once: bool = False


def ruling_on(state: State, reading: Reading, together: bool) -> Shown:
    return _of_a_turn(state, reading) if isinstance(reading, Turn) else _of_a_line(state, reading, together)


def in_brief(state: State, shown: Shown) -> str:
    """A ruling and its odds on one line, for a model that is asked about it."""
    parts = [shown.words, *(f"{label}: {text}." for label, text in shown.lines)]
    for offer in shown.offers[:1]:
        odds = offer.odds(state)
        parts += [
            offer.label,
            offer.detail,
            f"{percent(odds.win[offer.side])} to win" if odds and offer.side else "",
        ]
    return " ".join(filter(None, parts))


def _of_a_line(state: State, heard: Heard, together: bool) -> Shown:
    """The other readings are offers too, unless the first has been answered or needs no yes."""
    hearing = hear(state, heard, together)
    reading = replace(heard, chosen=hearing.meant[0]) if hearing.meant and not hearing.remark else heard
    others = zip(hearing.offers, hearing.meant, strict=True)
    answers = tuple((offer.label, replace(heard, chosen=deeds)) for offer, deeds in others)
    if hearing.remark or not hearing.offers:
        return Shown(heard.text, hearing.remark or "That cannot be done just now.", (), (), answers, reading)
    first = hearing.offers[0]
    if hearing.at_once:
        return Shown(heard.text, _OR_ELSE, (first,), (), answers[1:], reading, at_once=True)
    words, lines = "Is this what you mean?", tuple(("Left for afterwards", e) for e in [hearing.undone] if e)
    if (terms := first.terms) and first.side:
        words = _verdict(Run(state).play(*first.commands).state, terms, first.side)
        lines += _stakes(terms, first.side)
    return Shown(heard.text, words, hearing.offers, lines, reading=reading)


def _verdict(state: State, terms: Terms, side: SideName) -> str:
    verdict = VERDICTS.get(terms.kind if side == "by" else "", "That is you against {}.")
    return verdict.format(side_name(state, terms, other(side)))


def _stakes(terms: Terms, side: SideName) -> tuple[tuple[str, str], ...]:
    won, lost = (stake_words(terms.stake(each)) for each in (side, other(side)))
    return tuple((label, words) for label, words in (("Your stake", won), ("Their stake", lost)) if words)


def _of_a_turn(state: State, turn: Turn) -> Shown:
    offer = turn.offer
    if not ((terms := offer.terms) and offer.side):
        words = "Is this what you do?" if turn.costs else "There is more that you meant to do."
        label, worth_listing = ("In all", bool(turn.steps[1:])) if turn.costs else ("Next", True)
        whole = ((label, parts),) if worth_listing and (parts := as_meant(turn.steps)) else ()
        return Shown(turn.typed, words, (offer,), whole, reading=turn, at_once=not turn.costs)
    after = Run(state).play(*offer.commands).state
    progress, against = Progress(after), terms.party(other(offer.side))
    lines = _stakes(terms, offer.side)
    plan, doing = progress.mark(marks.PLAN), progress.mark(marks.DOING)
    settled = (progress.words(each.want) for each in progress.site.matters if plan and each.id == doing)
    lines += tuple(("It also settles", want) for want in settled if plan and want != plan.goal)
    settles_for_the_day = any(each.id == doing and not each.trouble for each in progress.site.matters)
    far = (each for each in far_matters(progress) if plan and each.id == plan.far_matter)
    lines += tuple(("It also settles", progress.words(each.want)) for each in far)
    lines += tuple(_besides(plan)) if plan else ()
    lines += (("Afterwards", later),) if (later := as_meant(turn.rest)) else ()
    if after.contest and terms.attribute:
        ours, theirs = (after.contest.side(side).points for side in (offer.side, other(offer.side)))
        driven = (
            after.name(who)
            for who in terms.by.members + terms.against.members
            if after.characters[who].drive == terms.attribute
        )
        drive = (
            f", and it is the Primary Drive of {names}, which hits over twice as often"
            if (names := listed(driven))
            else ""
        )
        actor = progress.actor
        spent = actor.full[terms.attribute] - actor.points[terms.attribute]
        own = f"{actor.points[terms.attribute]} of them your own" * (ours > actor.points[terms.attribute])
        asides = "; ".join(filter(None, [own, f"a rest would give you {spent} more" * bool(spent)]))
        weary = f" ({asides})" if asides else ""
        lines += ((terms.attribute.title(), f"{ours}{weary} against {theirs}{drive}"),) if ours and theirs else ()
        odds = offer.odds(state) if terms.kind == "conflict" else None
        if plan and settles_for_the_day and odds and odds.win[offer.side] < _SAFE_ODDS:
            lines += (("If you lose", "no second try until you have rested"),)
        lines += _strongest(actor, terms.attribute) if odds and odds.win[offer.side] < _POOR_ODDS else ()
    chat: tuple[tuple[str, Reading], ...] = ()
    if terms.kind == "conflict" and against.members[0] in state.scene.present and terms.attribute != "power":
        only_talk = work_out(state, turn.typed, turn.author, [Talk.of(to=state.name(against.members[0]))])
        chat = (("No, I am only talking", only_talk),)
    return Shown(turn.typed, _verdict(after, terms, offer.side), (offer,), lines, chat, turn)


def _strongest(actor: Character, tried: Attribute) -> tuple[tuple[str, str], ...]:
    """For a plan that is all but hopeless, so that the player can think of another."""
    best = sorted((each for each in ADDITIONAL if each != tried), key=lambda each: -actor.points[each])[:2]
    return (("Another way might use", listed(f"{each.title()} ({actor.points[each]})" for each in best)),)


def _besides(plan: marks.Plan) -> Iterator[tuple[str, str]]:
    if gains := listed(filter(None, [*plan.things, _LASTING.get(plan.brings or "")])):
        yield "Winning gives you", gains
    if costs := listed(filter(None, [plan.swap, money(plan.price) if plan.price else ""])):
        yield "Winning costs you", costs
    if plan.pledge:
        yield "You give your word", plan.pledge
    if plan.risks_a_grudge and not plan.settles_a_matter:
        yield "Losing earns you", "a grudge"


def campaign_lines(adventure: Adventure) -> tuple[tuple[str, str], ...]:
    """What a player is shown of a campaign before accepting it. It holds no secret."""
    sheets = (each.sheet for part, each in adventure.people.items() if each.sheet and part != adventure.cell)
    return (
        ("The goal", adventure.blurb),
        ("The opening", adventure.scenes[adventure.start].text),
        ("The cast", "; ".join(f"{each.name}, {each.people.title()} {each.calling}" for each in sheets)),
        ("The clock", f"There is time for {adventure.rests} rests before {adventure.deadline}."),
        ("Your rivals will try", "; ".join(adventure.errands)),
    )


def of_a_campaign(state: State, typed: str, adventure: Adventure) -> Shown:
    note = "the same sheet and ledger go with you" + "; the present adventure is left unfinished" * (
        not Progress(state).ending
    )
    begin = Offer("campaign", "Begin it", tuple(beginning(state, adventure)), note)
    return Shown(typed, adventure.title, (begin,), campaign_lines(adventure))
