"""Random play across all the rules.

`plausible` guesses at a command, and is often wrong on purpose; `random_game` keeps what the engine accepts.
"""

import random
from dataclasses import replace

from sixes_engine import Refused, State, play, request
from sixes_engine import commands as c
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES, BASIC, FORCE
from sixes_engine.game.contest import SIDES, Party, Terms
from sixes_engine.game.stakes import Fact
from sixes_engine.game.state import Scene
from sixes_engine.game.things import Train
from sixes_engine.requests import Pick, Roll
from sixes_engine.rules.war.forces import crew
from tests.support.random_parts import HOUSE_RULES, PLACES, dice, effect, newcomer, one, some, stakes


def random_steps(seed):
    """An endless game, as (state before, accepted command, its events, state after)."""
    rng, state, command, refusals = random.Random(seed), State(), c.Begin(seed), 0
    while True:
        try:
            after, events = play(state, command)
        except Refused as refusal:
            refusals += 1
            assert refusals < 500, f"Game {seed} is stuck at {request(state)}: {refusal}"
        else:
            yield state, command, events, after
            state, refusals = after, 0
        command = plausible(rng, state)


def random_game(seed, commands):
    """The first `commands` accepted commands of a game, starting with Begin."""
    return [step[1] for _, step in zip(range(commands), random_steps(seed), strict=False)]


def plausible(rng, state):
    """A command that has a fair chance of being legal in `state`."""
    free = _with_status(state, "free")
    asked = request(state)
    if isinstance(asked, Pick | Roll) and rng.random() < 0.97:
        return _answer(rng, state, asked)
    for role, wanted in (("pc", 3), ("npc", 4)):
        if sum(state.characters[who].role == role for who in free) < wanted:
            return c.Join(newcomer(rng, state, role))
    move = rng.choices(list(_MOVES), _MOVES.values())[0]
    return move(rng, state)


def _with_status(state, status):
    return [who for who, sheet in state.characters.items() if sheet.status == status]


def _anyone(rng, state, status="free"):
    """Usually somebody of this status, and now and then somebody who should be turned away."""
    return one(rng, _with_status(state, status) if rng.random() < 0.95 else state.characters)


def _answer(rng, state, asked):
    contest = state.contest
    if isinstance(asked, Pick):
        option = rng.choice(asked.options).id
        if asked.options[-1].id == "execute" and rng.random() < 0.5:
            return c.Choose("execute")
        if asked.topic == "retaliate" and rng.random() < 0.3:
            return c.Choose(option, stakes=stakes(rng, state), who=some(rng, asked.who, 0, 2))
        return c.Choose(option)
    if contest and asked.topic == "throw":
        side, chance = rng.choice(SIDES), rng.random()
        if contest.wounding and chance < 0.08:
            return c.Withdraw(some(rng, contest.side(side).ids, 1, 2), rng.choice(("fled", "yielded")))
        if contest.kind == "escape" and chance < 0.03:
            return c.Withdraw(contest.terms.by.members)
        if contest.kind == "bombardment" and chance < 0.05:
            return c.Board(side)
        if chance > 0.995:
            return c.CorrectPool(side, rng.randint(0, 20), rng.choice((None, rng.randint(0, 8))))
    return c.Throw(dice(rng, asked.count))


def _parties(rng, state):
    free = _with_status(state, "free")
    rng.shuffle(free)
    if rng.random() < 0.2:
        free.insert(rng.randrange(3), one(rng, _with_status(state, "captive") or state.characters))
    if state.turn in free and rng.random() < 0.7:
        free.remove(state.turn)
        free.insert(0, state.turn)
    if rng.random() < 0.4:
        free[1:] = sorted(free[1:], key=lambda who: not state.characters[who].is_pc)
    ours, theirs = rng.choices((1, 2, 3, 5, 7), (12, 5, 2, 1, 1), k=2)
    by, against = free[:ours], free[ours:][-theirs:]
    leader = one(rng, against) if len(against) > 1 and rng.random() < 0.4 else None
    parties = [Party(tuple(by)), Party(tuple(against), leader)]
    return parties[::-1] if rng.random() < 0.2 else parties


def _quarrel(rng, state):
    by, against = _parties(rng, state)
    kind = rng.choices(("conflict", "combat", "capture"), (5, 3, 3))[0]
    terms = Terms(kind, by, against, stakes(rng, state), friendly=rng.random() < 0.05)
    if rng.random() < 0.15:
        terms = replace(terms, meddler=_anyone(rng, state))
    if kind == "conflict":
        attribute = rng.choice(ADDITIONAL) if rng.random() < 0.3 else None
        allowed = some(rng, ADDITIONAL, 1, 3) if rng.random() < 0.2 else ()
        return c.Start(replace(terms, attribute=attribute, allowed=allowed, temper=rng.random() < 0.8))
    if kind == "capture":
        terms = replace(terms, attribute=rng.choice((*FORCE, None)), threaten=rng.random() < 0.4)
    return c.Start(replace(terms, bonus={who: rng.randint(1, 5) for who in some(rng, by.members, 0, 1)}))


def _result(rng, state):
    kind, attribute = rng.choice(("conflict", "combat", "capture")), rng.choice((None, "power", *ADDITIONAL[:4]))
    sides, friendly = _parties(rng, state), rng.random() < 0.1
    return c.RecordResult(kind, *sides, rng.choice(SIDES), attribute, stakes(rng, state), friendly)


def _melee(rng, state):
    free = _with_status(state, "free")
    pcs = some(rng, [who for who in free if state.characters[who].is_pc], 2, 3)
    npcs = some(rng, [who for who in free if not state.characters[who].is_pc], 1, 8)
    return c.Start(Terms("combat", Party(npcs), Party(pcs), stakes(rng, state)))


def _escape(rng, state):
    standing = [each for each in state.obstacles.values() if each.left]
    if not standing or rng.random() < 0.25:
        name = one(rng, state.tables.obstacles)
        holds = some(rng, _with_status(state, "captive"), 0, 2)
        resistance = rng.choice((None, rng.randint(1, 25)))
        return c.PlaceObstacle(name, holds, resistance, rng.randint(1, 3), one(rng, state.tables.peoples))
    obstacle = rng.choice(standing[-4:])
    who = some(rng, obstacle.holds, 1, 2) or (_anyone(rng, state),)
    attribute = rng.choice((*FORCE, None))
    party = Party(thing=obstacle.id)
    return c.Start(Terms("escape", Party(who), party, attribute=attribute, search=rng.random() < 0.6))


def _captivity(rng, state):
    who = _anyone(rng, state, "captive")
    held = state.characters[who].condition.captivity if who in state.characters else None
    guard = held.captor if held and held.captor else _anyone(rng, state)
    return rng.choice(
        (
            c.Dash(who),
            c.Dash(who),
            c.DecideFate(who),
            c.PayRansom(who, rng.choice((None, _anyone(rng, state))), rng.choice((None, 100))),
            c.Start(Terms(rng.choice(("conflict", "combat")), Party((who,)), Party((guard,)), stakes(rng, state))),
        )
    )


def _murder(rng, state):
    hunted = [who for who in _with_status(state, "free") if state.characters[who].condition.hunted]
    if hunted and rng.random() < 0.7:
        who, kind = rng.choice(hunted), rng.choice(("conflict", "combat", "capture"))
        chase = Terms(kind, Party((_anyone(rng, state),)), Party((who,)), getaway=True)
        return c.GetAway(who) if rng.random() < 0.3 else c.Start(chase)
    contracts = [fact for fact in state.facts.values() if (fact.kind, fact.status) == ("contract", "open")]
    if contracts and rng.random() < 0.7:
        contract = rng.choice(contracts[-3:])
        parties = Party((contract.who,)), Party((contract.whom,))
        return c.Start(Terms("assassination", *parties, attribute=rng.choice((*FORCE, None))))
    patron = rng.choice((None, _anyone(rng, state)))
    return c.TakeContract(_anyone(rng, state), _anyone(rng, state), rng.randint(0, 900), patron)


def _war(rng, state):
    tables, chance = state.tables, rng.random()
    ready = [force for force in state.forces.values() if force.fate in ("ready", "breached")]
    manned = [force for force in ready if crew(state, force.id)]
    if len(manned) < 2 or chance < 0.2:
        members = some(rng, _with_status(state, "free"), 0, 3)
        if rng.random() < 0.25:
            name, people = f"Host {len(state.forces)}", one(rng, tables.peoples)
            return c.Muster(name, None, people, rng.randint(20, 60), rng.randint(3, 12), members=members)
        vessel = one(rng, rng.choice((tables.ships, tables.ships, tables.fortresses)))
        return c.Muster(vessel=vessel, points=rng.randint(5, 30), soldier=rng.randint(3, 9), members=members)
    if chance < 0.35:
        train = Train(
            one(rng, tables.armaments), rng.randint(1, 2), *(rng.randint(0, most) for most in (30, 4, 4, 4))
        )
        return c.Arm(rng.choice(ready).id, train, rng.choice(("make", "buy", "capture", "bribe", "threat")))
    by, against = (Party(thing=force.id) for force in rng.sample(manned if rng.random() < 0.7 else ready, 2))
    if rng.random() < 0.3:
        return c.Start(Terms("battle", by, against, stakes(rng, state)))
    return c.Start(Terms("bombardment", by, against, stakes(rng, state), per_six=rng.choice((1, 3, 10))))


def _afterwards(rng, state):
    if state.losses and rng.random() < 0.5:
        loss = rng.choice(state.losses)
        amounts = list(loss.shares.values())
        rng.shuffle(amounts)
        return c.Split(loss.draws[0], dict(zip(loss.shares, amounts, strict=True)))
    who = one(rng, state.lessons)
    spread = {}
    for attribute in rng.choices(BASIC + (state.lessons[who].used if who in state.lessons else ()), k=5):
        spread[attribute] = spread.get(attribute, 0) + 1
    return c.CashIn(who, spread)


def _rest(rng, state):
    return c.Rest(some(rng, state.characters, 0, 2) if rng.random() < 0.3 else (), rng.random() < 0.8)


def _spirits(rng, state):
    witches = [who for who, sheet in state.characters.items() if "magic" in sheet.specialisms]
    return c.CallSpirits(one(rng, witches or state.characters))


def _dealings(rng, state):
    who, whom = _anyone(rng, state), _anyone(rng, state)
    owed = [key for key, fact in state.facts.items() if fact.kind in ("debt", "promise") and fact.status == "open"]
    kind = rng.choice(("debt", "promise", "lore", "secret"))
    return rng.choice(
        (
            c.CallIn(one(rng, owed)),
            c.Give(rng.choice((who, None)), rng.choice((whom, None)), (effect(rng, state),)),
            c.Record(Fact("", kind, who, whom, "a matter of some eels", rng.randint(1, 300) * (kind == "debt"))),
        )
    )


def _words(rng, state):
    return rng.choice(
        (
            c.Say("The tide is on the turn.", rng.choice((None, _anyone(rng, state)))),
            c.Mark({rng.choice(("chapter", "weather")): rng.choice(("", "one", "two"))}),
            c.Consult("Is the gate watched?", rng.choice(("unlikely", "even", "likely"))),
        )
    )


def _housekeeping(rng, state):
    who, attribute = _anyone(rng, state), rng.choice(ATTRIBUTES)
    seats = some(
        rng, [who for who, sheet in state.characters.items() if sheet.is_pc and sheet.status != "dead"], 2, 6
    )
    return rng.choice(
        (
            c.PassTurn(),
            c.Seat(seats, one(rng, seats)),
            c.SetScene(Scene(rng.choice(PLACES), present=some(rng, _with_status(state, "free"), 2, 9))),
            c.Describe(who, calling=rng.choice(("pilot", "clerk", "guard")), revealed=True),
            c.Correct(who, {attribute: rng.randint(0, 6)}, glory=rng.choice((None, rng.randint(0, 5)))),
            c.Correct(who, full={attribute: rng.randint(0, 12)}, gear=some(rng, state.tables.gear, 0, 3)),
            c.Correct(one(rng, state.characters), status=rng.choice(("free", "captive", "dead"))),
            c.SetHouseRules(rng.choice(HOUSE_RULES)),
            c.Join(newcomer(rng, state, rng.choice(("pc", "npc")))),
        )
    )


_MOVES = {
    _quarrel: 9, _melee: 1, _escape: 4, _captivity: 5, _murder: 4, _war: 6,
    _afterwards: 3, _rest: 3, _spirits: 1, _dealings: 2, _words: 1, _housekeeping: 3, _result: 2,
}  # fmt: skip
