"""What a captive can try."""

from collections import Counter

from sixes.actions.captivity import Dash, PayRansom
from sixes.adventure import marks
from sixes.adventure.guards import ways_past
from sixes.adventure.progress import Progress
from sixes.gm.offer import Offer, OfferKind
from sixes.gm.tempers import sore_point
from sixes_engine.attributes import FORCE
from sixes_engine.commands import Command, Give, PassTurn, Say, Start
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_engine.odds import dash_rows
from sixes_engine.rules.captivity.captives import captivity_of, ransom_for
from sixes_engine.rules.captivity.obstacles import barriers
from sixes_engine.words import folded, listed, money, percent
from sixes_narrator.brief.sentences import named

_AT_OBSTACLE = {"power": "Force your way past", "craft": "Work your way past"}


def ways_out(progress: Progress, captive: Character) -> list[Offer]:
    """The actor's ways to free a captive, who may be the actor or a friend."""
    actor, held = progress.actor, captivity_of(progress.state, captive.id)
    if actor.condition.watched or (actor == captive and held.loose):
        return [*_past_the_guard(progress), _bargain(progress, captive)]
    offers = _at_the_obstacle(progress, captive)
    if actor == captive and (dash := Dash.of(by=actor.id).if_legal(progress.state)):
        away = sum(dash_rows(actor)[3:])
        detail = f"{percent(away)} to get away, for {progress.state.tables.numbers.dash_cost} Glory"
        offers.append(_offer(progress, "", "Make a dash for it", [*dash], detail, "dash"))
    return [*offers, _bargain(progress, captive)]


def impounding(progress: Progress, captive: Character) -> Command:
    """Note what a captive had, and who took it, which the rules forget once they are free."""
    held = captivity_of(progress.state, captive.id)
    # What the story sets out to take from the player has to be won back in the story.
    matters = (matter for site in progress.adventure.scenes.values() for matter in site.matters)
    coveted = {folded(each.text) for matter in matters for each in matter.lose.effects if each.kind == "item"}
    kit = [item for item in held.gear if folded(item) not in coveted]
    return progress.marking(marks.IMPOUNDED[captive.id].to(kit), marks.CAPTOR[captive.id].to(held.captor or ""))


def belongings(progress: Progress) -> list[Offer]:
    """Whoever has broken out of a cell can spend a turn there to get their gear back, but not their money."""
    actor, captor = progress.actor, progress.mark(marks.CAPTOR[progress.actor.id]) or None
    kit = Counter(progress.mark(marks.IMPOUNDED[actor.id])) - Counter(actor.gear)
    if captor:
        kit &= Counter(progress.state.characters[captor].gear)
    if not kit or actor.status != "free" or not progress.site.obstacles:
        return []
    commands: list[Command] = [
        Say("Your things are on a shelf, with a label. Your money has been looked after more personally."),
        Give(captor, actor.id, tuple(Effect("item", item) for item in kit.elements())),
        progress.marking(marks.IMPOUNDED[actor.id].cleared()),
        PassTurn(),
    ]
    return [_offer(progress, "kit", "Stop to find your things", commands, f"{listed(kit)}; it takes your turn")]


def _offer(
    progress: Progress, which: str, label: str, commands: list[Command], detail: str, kind: OfferKind = "cell"
) -> Offer:
    contest = any(isinstance(command, Start) for command in commands)
    said = Say(label, progress.actor.id, "action")
    return Offer(kind, label, (said, *commands), detail, "by" if contest else None, which=which)


def _at_the_obstacle(progress: Progress, captive: Character) -> list[Offer]:
    actor, offers = progress.actor.id, []
    for obstacle in barriers(progress.state, captive.id)[:1]:
        name, searched = named(progress.state, obstacle.id), actor in obstacle.searched
        sides = Party((actor,)), Party(thing=obstacle.id), Stakes(Stake("to be one step nearer the open air"))
        key = progress.contest_key(f"cell:{obstacle.id}")
        for attribute in FORCE:
            start = Start(Terms("escape", *sides, attribute=attribute, key=key))
            label = f"{_AT_OBSTACLE[attribute]} {name}"
            offers.append(_offer(progress, attribute, label, [start], "whatever you wear away stays worn"))
        if not searched:
            search = Start(Terms("escape", *sides, search=True, key=key))
            offers.append(
                _offer(progress, "search", "Search for a tool first", [search], "the right one halves the work")
            )
    return offers


def _past_the_guard(progress: Progress) -> list[Offer]:
    offers = []
    for guard in progress.free_ids(progress.site.people)[:1]:
        stakes = Stakes(Stake("to be rid of the guard"), Stake("to keep the prisoner in"))
        again = progress.mark(marks.FACED[guard])
        for attribute, label in ways_past(progress.state.name(guard)).items():
            sore = sore_point(progress, (guard,), attribute)
            terms = Terms(
                "conflict",
                Party((progress.actor.id,)),
                Party((guard,)),
                stakes,
                attribute,
                friendly=again,
                temper=bool(sore),
                key=progress.contest_key(f"guard:{guard}"),
            )
            commands: list[Command] = [progress.marking(marks.FACED[guard].to(True)), Start(terms)]
            offers.append(
                _offer(progress, f"guard:{attribute}", label, commands, stakes.by.words + (sore and f"; {sore}"))
            )
    return offers


def _bargain(progress: Progress, captive: Character) -> Offer:
    """There is always a way out that needs no dice, and it always leaves something owing."""
    state, actor = progress.state, progress.actor
    held = captivity_of(state, captive.id)
    if held.captor and state.characters[held.captor].people == "aprinian":
        word = Give(captive.id, held.captor, (Effect("promise", "to answer for this when called upon"),))
        freed = Give(None, captive.id, (Effect("freedom"),))
        return _offer(progress, "word", "Give your word", [word, freed], "to go free, bound by a promise")
    price = held.ransom or max(ransom_for(state, captive.id), 300)
    if actor != captive and (paid := PayRansom.of(captive=captive.id, by=actor.id, gold=price).if_legal(state)):
        return _offer(progress, "ransom", f"Ransom {captive.name}", [*paid], f"for {money(price)}")
    signed = PayRansom.of(captive=captive.id, gold=price).commands(state)
    return _offer(progress, "sign", "Sign for a ransom", signed, f"to go free, owing {money(price)}")
