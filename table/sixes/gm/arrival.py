"""Beginning an adventure, coming into a scene, and reaching an ending."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sixes.adventure.open_road.road import ROAD_FROM, next_scene
from sixes.adventure.open_road.threads import in_passing, take_note
from sixes.adventure.progress import ADVENTURE, RUN, Progress, packed
from sixes.adventure.schema import Adventure, Person, Site
from sixes.gm.cells import impounding
from sixes.gm.rivals import CHALLENGED, with_challenge
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.commands import Command, GetAway, Give, Join, Mark, Rest, Say, Seat, SetScene
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.game.state import Scene
from sixes_engine.words import folded, listed


def beginning(state: State, adventure: Adventure, joining: Sequence[Character] = ()) -> list[Command]:
    """Start an adventure, with any new PCs. A campaign goes into it rested, with its sheets and its ledger."""
    old = state.marks.get(RUN, "0")
    stale = {name: "" for name in state.marks if name.startswith(f"{old}:")}
    run = Run(state).play(Mark(stale | {ADVENTURE: packed(adventure), RUN: str(int(old) + 1)}))
    run.play(Progress(run.state).marking({"ledger": len(state.facts)}))
    if state.characters:
        run.play(*_at_liberty(state), Rest())
    seat_players(run, joining)
    arrive(run, adventure.start)
    return run.commands


def _at_liberty(state: State) -> list[Command]:
    captives = (pc for pc in state.standings if pc.status == "captive")
    return [Give(None, pc.id, (Effect("freedom"),)) for pc in captives]


def newcomer(state: State, character: Character) -> list[Command]:
    """Someone new takes up the adventure where the last player fell."""
    run = Run(state)
    seat_players(run, [character])
    return run.play(
        Say(f"{character.name} arrives, hears what has happened, and decides to see it through.")
    ).commands


def seat_players(run: Run, joining: Sequence[Character]) -> None:
    """Seat newcomers. People sit before the rivals, and one of them has the turn."""
    run.play(*map(Join, joining))
    living = [who for who in run.state.seats if run.state.characters[who].status != "dead"]
    run.play(Seat(tuple(sorted(living, key=lambda who: run.state.characters[who].rival)), None))


def arrive(run: Run, target: str) -> None:
    """Go to the scene or ending with this id, or on the open road to the scene that is made for it."""
    take_note(run)
    progress = Progress(run.state)
    if target in progress.adventure.endings:
        _end(run, target)
        return
    if progress.adventure.endless:
        run.play(progress.marking({"arrivals": progress.count("arrivals") + 1}))
        site = next_scene(run, target)
        # A rival does not board a ship, or break into a story or a thread.
        if ":" in target and site.setting != "ship" and not any(matter.thread for matter in site.matters):
            site = (
                with_challenge(Progress(Run(run.state).play(progress.marking({"site": packed(site)})).state))
                or site
            )
        stage(run, site)
        return
    site = progress.adventure.scenes[target]
    seen = bool(progress.mark(f"seen:{site.id}"))
    marks = {"at": site.id, "site": "", "go": "", f"seen:{site.id}": 1, "arrivals": progress.count("arrivals") + 1}
    run.play(progress.marking(marks))
    stage(run, with_challenge(Progress(run.state)) or in_passing(run, site) or site, seen)


def stage(run: Run, site: Site, seen: bool = False) -> None:
    """Set a scene, as written or as made, with its people in it and its obstacles before any captive."""
    progress = Progress(run.state)
    if site != progress.adventure.scenes.get(site.id):
        run.play(progress.marking({"at": site.id, "site": packed(site)}))
    if "rival" in site.cast:
        run.play(progress.marking({CHALLENGED: progress.count("arrivals"), f"wager:{site.id}": 1}))
    introduce(
        run,
        [
            *site.people,
            *(who for matter in site.matters for who in (*matter.against, *matter.allies, matter.patron) if who),
        ],
    )
    progress = Progress(run.state)
    here = (progress.who(person) for person in site.people)
    present = [each.id for each in progress.players] + [
        who for who in here if run.state.characters[who].status != "dead"
    ]
    text = (site.again or site.text) if seen else site.text
    run.play(
        SetScene(Scene(progress.words(site.place), progress.words(text), site.setting, tuple(present), site.id))
    )
    confine(run)


def introduce(run: Run, person_ids: Iterable[str]) -> None:
    """Bring into the game any of these people who are not yet in it."""
    for person_id in person_ids:
        progress = Progress(run.state)
        person = progress.person(person_id)
        if person.sheet and not progress.who(person_id):
            run.play(Join(replace(person.sheet, name=_free_name(run.state, person))))
            run.play(Mark({progress.person_mark(person_id): list(run.state.characters)[-1]}))


def _free_name(state: State, person: Person) -> str:
    assert person.sheet is not None
    taken = {folded(each.name) for each in state.characters.values()}
    name = person.sheet.name
    names = (name, person.alias, f"{name} the Elder", *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    return next(each for each in names if each and folded(each) not in taken)


def confine(run: Run) -> None:
    progress = Progress(run.state)
    held = {who for obstacle in run.state.obstacles.values() if obstacle.left for who in obstacle.holds}
    if captives := tuple(each.id for each in progress.players if each.status == "captive" and each.id not in held):
        run.play(*(replace(obstacle, holds=captives) for obstacle in progress.site.obstacles))
        run.play(*(impounding(progress, run.state.characters[who]) for who in captives if progress.site.obstacles))


def _end(run: Run, ending_id: str) -> None:
    progress = Progress(run.state)
    ending = progress.adventure.endings[ending_id]
    paragraphs = [ending.text, *(each.says for each in ending.after if progress.meets(each.needs))]
    players = tuple(each.id for each in progress.players)
    run.play(SetScene(Scene(ending.title, progress.words("\n\n".join(paragraphs)), present=players, key=ending_id)))
    run.play(*(GetAway(each.id) for each in progress.players if each.condition.hunted and each.status == "free"))
    run.play(Mark({ROAD_FROM: ending.where}))
    run.play(Say(standings_words(run.state)), progress.marking({"ended": ending_id, "go": ""}))


def standings_words(state: State) -> str:
    pcs = [pc for pc in state.standings if pc.status != "dead"]
    leaders = [pc.name for pc in pcs if pc.glory == pcs[0].glory]
    if len(pcs) == 1:
        return f"{pcs[0].name} comes out of it with {pcs[0].glory} Glory."
    lead = f"{leaders[0]} leads" if len(leaders) == 1 else f"{listed(leaders)} share the lead in"
    return f"{lead} the race for Glory: {listed(f'{pc.name} has {pc.glory}' for pc in pcs)}."
