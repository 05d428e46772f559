"""What a captive can try."""

import json
from collections import Counter

from sixes.adventure.progress import Progress
from sixes.gm.offer import Offer
from sixes_engine.attributes import FORCE, Attribute
from sixes_engine.commands import Command, Dash, Give, PassTurn, PayRansom, Say, Start
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_engine.odds import dash_rows
from sixes_engine.rules.captivity.captives import captivity_of, ransom_for
from sixes_engine.rules.captivity.obstacles import barriers
from sixes_engine.words import folded, listed, money
from sixes_narrator.brief.sentences import named

_AT_OBSTACLE = {"power": "Force your way past", "craft": "Work your way past"}
_AT_GUARD: dict[Attribute, str] = {"power": "Rush {}", "guile": "Fool {}", "allure": "Win {} over"}


def ways_out(progress: Progress, captive: Character) -> list[Offer]:
    """The actor's ways to free a captive, who may be the actor or a friend."""
    actor, held = progress.actor, captivity_of(progress.state, captive.id)
    if actor.condition.watched or (actor == captive and held.loose):
        return [*_past_the_guard(progress), _bargain(progress, captive)]
    offers = _at_the_obstacle(progress, captive)
    if actor == captive:
        away = sum(dash_rows(actor)[3:])
        detail = f"{away:.0%} to get clean away, for {progress.state.tables.numbers.dash_cost} Glory"
        offers.append(_offer(progress, "Make a dash for it", [Dash(actor.id)], detail))
    return [*offers, _bargain(progress, captive)]


def impounding(progress: Progress, captive: Character) -> Command:
    """Note what a captive had, and who took it, which the rules forget once they are free."""
    held = captivity_of(progress.state, captive.id)
    # What the story sets out to take from the player has to be won back in the story.
    matters = (matter for site in progress.adventure.scenes.values() for matter in site.matters)
    coveted = {folded(each.text) for matter in matters for each in matter.lose.effects if each.kind == "item"}
    kit = [item for item in held.gear if folded(item) not in coveted]
    return progress.marking({f"kit:{captive.id}": json.dumps(kit), f"captor:{captive.id}": held.captor or ""})


def belongings(progress: Progress) -> list[Offer]:
    """Whoever has broken out of a cell can spend a turn there to get their gear back, but not their money."""
    actor, captor = progress.actor, progress.mark(f"captor:{progress.actor.id}") or None
    kit = Counter(json.loads(progress.mark(f"kit:{actor.id}") or "[]")) - Counter(actor.gear)
    if captor:
        kit &= Counter(progress.state.characters[captor].gear)
    if not kit or actor.status != "free" or not progress.site.obstacles:
        return []
    commands: list[Command] = [
        Say("Your things are on a shelf, with a label. Your money has been looked after more personally."),
        Give(captor, actor.id, tuple(Effect("item", item) for item in kit.elements())),
        progress.marking({f"kit:{actor.id}": ""}),
        PassTurn(),
    ]
    return [_offer(progress, "Stop to find your things", commands, f"{listed(kit)}; it takes your turn")]


def _offer(progress: Progress, label: str, commands: list[Command], detail: str) -> Offer:
    contest = any(isinstance(command, Start) for command in commands)
    return Offer(
        label, "deed", (Say(label, progress.actor.id, "action"), *commands), detail, "by" if contest else None
    )


def _at_the_obstacle(progress: Progress, captive: Character) -> list[Offer]:
    actor, offers = progress.actor.id, []
    for obstacle in barriers(progress.state, captive.id)[:1]:
        name, searched = named(progress.state, obstacle.id), actor in obstacle.searched
        sides = Party((actor,)), Party(thing=obstacle.id), Stakes(Stake("to be one step nearer the open air"))
        key = progress.contest_key(f"cell:{obstacle.id}")
        for attribute in FORCE:
            start = Start(Terms("escape", *sides, attribute=attribute, key=key))
            offers.append(
                _offer(progress, f"{_AT_OBSTACLE[attribute]} {name}", [start], "whatever you wear away stays worn")
            )
        if not searched:
            search = Start(Terms("escape", *sides, search=True, key=key))
            offers.append(_offer(progress, "Search for a tool first", [search], "the right one halves the work"))
    return offers


def _past_the_guard(progress: Progress) -> list[Offer]:
    offers = []
    for guard in progress.standing(progress.site.people)[:1]:
        stakes = Stakes(Stake("to be rid of the guard"), Stake("to keep the prisoner in"))
        again = bool(progress.mark(f"met:{guard}"))
        for attribute, label in _AT_GUARD.items():
            terms = Terms(
                "conflict",
                Party((progress.actor.id,)),
                Party((guard,)),
                stakes,
                attribute,
                friendly=again,
                key=progress.contest_key(f"guard:{guard}"),
            )
            commands: list[Command] = [progress.marking({f"met:{guard}": 1}), Start(terms)]
            offers.append(_offer(progress, label.format(progress.state.name(guard)), commands, stakes.by.words))
    return offers


def _bargain(progress: Progress, captive: Character) -> Offer:
    """There is always a way out that needs no dice, and it always leaves something owing."""
    state, actor = progress.state, progress.actor
    held = captivity_of(state, captive.id)
    if held.captor and state.characters[held.captor].people == "aprinian":
        word = Give(captive.id, held.captor, (Effect("promise", "to answer for this when called upon"),))
        return _offer(
            progress,
            "Give your word",
            [word, Give(None, captive.id, (Effect("freedom"),))],
            "to go free, bound by a promise",
        )
    price = held.ransom or max(ransom_for(state, captive.id), 300)
    if actor.status == "free" and actor.purse >= price:
        return _offer(
            progress, f"Ransom {captive.name}", [PayRansom(captive.id, actor.id, price)], f"for {money(price)}"
        )
    return _offer(
        progress, "Sign for a ransom", [PayRansom(captive.id, None, price)], f"to go free, owing {money(price)}"
    )
