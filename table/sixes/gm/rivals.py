"""The computer's PCs: their turns off-stage, and their challenges when paths cross."""

from collections.abc import Sequence
from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.open_road.road import OPEN_ROAD
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Adventure, Matter, Outcome, Person, Site, Topic, Way
from sixes.cast import make_npc, ready_made
from sixes.gm.meddling import affair_for, is_a_friend
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL, Attribute
from sixes_engine.commands import Choose, Command, Join, PassTurn, Rest, SetScene, Start
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_engine.requests import LET_GO
from sixes_engine.words import GOLD, folded, listed

MOST_RIVALS = 3
# The part that a rival plays in a scene where they have a wager to make.
CHALLENGER = "rival"
_SCENES_BETWEEN = 7
_BREATHER = 3
# In hundredths: the chance of resting for each Glory of lead, and of using their drive for each of lag.
_IDLE_A_GLORY, _STUNG_A_GLORY = 35, 40

_ENTRANCES = (
    '{} is here before you, and has evidently been waiting to be noticed. "I hear that you are making a name. '
    'A gold piece says that it is a small one."',
    'Somebody coughs. It is {}, who is after the same reputation as you are. "There is not room in one story '
    'for both of us. Shall we say a gold piece?"',
    '{} strolls up, a little too casually. "They keep mentioning you when I am trying to be mentioned. Let us '
    'settle it, for a gold piece and the telling."',
    '"I thought it must be you," says {}, arriving. "I followed the complaints. A gold piece that I can have '
    'the better of you, here and now."',
)


def choose_rivals(adventure: Adventure, players: Sequence[Character], count: int, seed: int) -> list[Character]:
    """Ready-made PCs whom nobody plays, and who have no part in the adventure."""
    taken = {folded(each.name) for each in (*players, *(p.sheet for p in adventure.people.values() if p.sheet))}
    free = [each.character for each in ready_made() if folded(each.character.name) not in taken]
    free.sort(key=lambda each: seeded_number(seed, "rival", each.id))
    return [replace(each, rival=True) for each in free[: min(count, MOST_RIVALS)]]


def _some_attributes(state: State, count: int, *labels: object) -> tuple[Attribute, ...]:
    return tuple(sorted(ADDITIONAL, key=lambda each: seeded_number(state.seed, each, *labels))[:count])


def rival_turn(progress: Progress, rival: Character) -> list[Command]:
    """A real conflict, in the better of two attributes that the GM allows; or a rest, if both are spent.

    A lead makes a rival idle, and one who falls behind turns to their Primary Drive, which pays better.
    """
    state, run = progress.state, Run(progress.state)
    lead = rival.glory - max(each.glory for each in progress.players)
    allowed = _some_attributes(state, 2, progress.mark(marks.ERRANDS), rival.id)
    mood = seeded_number(state.seed, "mood", rival.id, state.rolls, state.day) % 100
    idle, stung = mood < _IDLE_A_GLORY * lead, mood < _STUNG_A_GLORY * -lead
    attribute = rival.drive if rival.drive and stung else max(allowed, key=rival.points.__getitem__)
    if rival.id in state.scene.present or progress.is_helpless(rival.id):  # They can run no errand.
        return [PassTurn()]
    spent = rival.points[attribute] * 2 < rival.full[attribute] or not rival.points[attribute]
    if rival.status != "free" or spent or idle:
        return [Rest((rival.id,), night=False), PassTurn()]
    foil = _foil(progress, run)
    # A drawn campaign may be set anywhere, and have no inns or tolls.
    own = progress.adventure.errands
    errands = own if own and progress.adventure.is_drawn else tuple(dict.fromkeys((*own, *OPEN_ROAD.errands)))
    affair = affair_for(progress, rival)
    errand = affair.errand if affair else errands[progress.mark(marks.ERRANDS) % len(errands)]
    terms = Terms("conflict", Party((rival.id,)), Party((foil,)), Stakes(Stake(errand)), attribute, temper=False)
    run.play(progress.counting(marks.ERRANDS), Rest((foil,), night=False), Start(terms))
    if run.throw_on().state.pauses:
        run.play(Choose(LET_GO, "policy"))
    if affair and run.state.last and run.state.last.winner == "by":
        run.play(*affair.success)
    return run.commands


def _foil(progress: Progress, run: Run) -> str:
    """Whom the rivals meet off-stage: one stock NPC for each act, so that they face what the player does."""
    foil = marks.FOIL[progress.site.act]
    if not progress.mark(foil):
        scene, taken = run.state.scene, {folded(each.name) for each in run.state.characters.values()}
        npc = make_npc("dwarf", "local", run.state.seed, taken=taken, level=1)
        points = dict(npc.full) | dict.fromkeys(ADDITIONAL, 7 + 2 * progress.site.act)
        run.play(Join(replace(npc, drive=None, full=points, points=points)), SetScene(scene))
        run.play(progress.marking(foil.to(list(run.state.characters)[-1])))
    return foil.read(run.state)


def foils(state: State) -> set[str]:
    return set(marks.FOIL.every(state).values())


def no_challenge(progress: Progress) -> Command:
    """For a player who is on their way to do something, which a rival should not get in front of."""
    return progress.marking(marks.CHALLENGED_AT.to(progress.arrivals))


def with_challenge(progress: Progress) -> Site | None:
    """Now and then, in a quiet scene, the scene with a rival in it who means to be beaten or to win."""
    state, site, arrivals = progress.state, progress.site, progress.arrivals
    about = (pc for pc in state.standings if pc.rival and pc.status == "free" and not progress.is_helpless(pc.id))
    rivals = [pc for pc in about if not is_a_friend(progress, pc)]
    # A meeting that falls due in a busy scene waits for the next quiet one.
    meeting, overdue = divmod(arrivals + state.seed, _SCENES_BETWEEN)
    last = progress.mark(marks.CHALLENGED_AT)
    met = last and last >= arrivals - max(overdue, _BREATHER)
    if met or arrivals - overdue < _BREATHER or not rivals or site.obstacles or progress.in_trouble:
        return None
    if progress.mark(marks.WAGERED[site.id]):  # Or walking to and fro would be an endless source of them.
        return None
    rival = sorted(rivals, key=lambda pc: pc.id)[meeting % len(rivals)]
    fresh = (
        each for each in _some_attributes(state, 8, arrivals) if rival.points[each] and progress.actor.points[each]
    )
    fits, wager = tuple(fresh)[:3], (Effect("gold", weights=GOLD),)
    if not fits:
        return None
    matter = Matter(
        f"challenge-{arrivals}", "to be the one who is talked about",
        (Way(f"Take the wager: a roll-off for the choice of {listed(map(str.title, fits), 'or')}"),),
        Outcome(f"{rival.name} remembers an appointment elsewhere.", wager),
        Outcome(f"{rival.name} will be telling this one for some time.", wager),
        "to be the one who is talked about", (CHALLENGER,), fits=fits, trouble=True,
        give_way=Outcome(f'"Another time, then," says {rival.name}, and looks round to see who heard.'),
        script="anywhere/wager",
    )  # fmt: skip
    entrance = _ENTRANCES[meeting % len(_ENTRANCES)].replace("{}", rival.name)
    boast = Topic(
        f'"I have been doing rather well," says {rival.name}. "Not that one counts. I have it written down."'
    )
    return replace(
        site,
        text=f"{site.text}\n\n{entrance}",
        again=f"{site.again or site.text}\n\n{entrance}",
        people=(*site.people, CHALLENGER),
        matters=(matter, *site.matters),
        cast={**site.cast, CHALLENGER: Person(known=rival.id, knows=(boast,))},
    )
