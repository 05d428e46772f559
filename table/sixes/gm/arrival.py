"""Beginning an adventure, coming into a scene, and reaching an ending."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sixes.adventure import made_places, marks
from sixes.adventure.open_road.road import is_journey, next_scene
from sixes.adventure.open_road.threads import in_passing, take_note
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Adventure, Person, Site
from sixes.gm.cells import impounding
from sixes.gm.rivals import CHALLENGER, with_challenge
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.commands import Command, GetAway, Give, Join, Rest, Say, Seat, SetScene
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.game.state import Scene
from sixes_engine.words import folded, listed


def beginning(state: State, adventure: Adventure, joining: Sequence[Character] = ()) -> list[Command]:
    """Start an adventure, with any new PCs. A campaign goes into it rested, with its sheets and its ledger."""
    run = Run(state).play(marks.next_run(state, adventure))
    run.play(Progress(run.state).marking(marks.EARLIER_FACTS.to(len(state.facts))))
    if state.characters:
        run.play(*_at_liberty(state), Rest())
    seat_players(run, joining)
    if adventure.author:
        run.play(
            Say(f"“{adventure.title}” is written by {adventure.author}.\n\n{adventure.blurb}", unwitnessed=True)
        )
    arrive(run, adventure.start)
    rivals = [f"{each.name} the {each.calling}" if each.calling else each.name for each in joining if each.rival]
    if rivals:
        run.play(Say(f"Also out to make a name, and racing you for Glory: {listed(rivals)}.", unwitnessed=True))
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
    """Go to the scene, ending or made place with this id, or on the open road to a scene that is made for it."""
    take_note(run)
    progress = Progress(run.state)
    if target in progress.adventure.endings:
        _end(run, target)
        return
    if made_places.is_made(target):
        site, leaving = made_places.entering(progress, target)
        # What it looked like when it was invented may no longer be so.
        seen = made_places.is_made(site.id) and progress.mark(marks.SEEN[target])
        run.play(leaving, progress.marking(marks.SEEN[target].to(True)))
        stage(run, replace(site, again=made_places.AS_IT_WAS_LEFT) if seen else site, seen)
        return
    if progress.adventure.endless:
        run.play(progress.counting(marks.ARRIVALS))
        site = next_scene(run, target)
        # A rival does not board a ship, or break into a story or a thread.
        if is_journey(target) and site.setting != "ship" and not any(matter.thread for matter in site.matters):
            staged = Run(run.state).play(progress.marking(marks.MADE_SITE.to(site))).state
            site = with_challenge(Progress(staged)) or site
        stage(run, site)
        return
    site = progress.adventure.scenes[target]
    seen = progress.mark(marks.SEEN[site.id])
    if site.early and not seen and marks.AT.is_set(run.state) and site in made_places.open_early(progress):
        site = replace(site, text=site.early)
    if seen and _is_out_of_date(progress, site):
        site = replace(site, again=made_places.AS_IT_WAS_LEFT)
    here = marks.AT.to(site.id), marks.MADE_SITE.cleared(), marks.GOING_TO.cleared()
    run.play(progress.marking(*here, marks.SEEN[site.id].to(True), marks.ARRIVALS.to(progress.arrivals + 1)))
    stage(run, with_challenge(Progress(run.state)) or in_passing(run, site) or site, seen)


def _is_out_of_date(progress: Progress, site: Site) -> bool:
    """Whether play has overtaken the words that a scene has for a return."""
    uprooted = {*map(progress.who, site.people)} & {*progress.company, *made_places.moved_away(progress, site)}
    stepped_out = not site.again and made_places.is_made(progress.site.id)
    return bool(uprooted) or stepped_out or progress.mark(marks.UPSET[site.id])


def stage(run: Run, site: Site, seen: bool = False) -> None:
    """Set a scene, as written or as made, with its people in it and its obstacles before any captive."""
    progress = Progress(run.state)
    if site != progress.adventure.scenes.get(site.id):
        run.play(progress.marking(marks.AT.to(site.id), marks.MADE_SITE.to(site)))
    if CHALLENGER in site.cast:
        run.play(progress.marking(marks.CHALLENGED_AT.to(progress.arrivals), marks.WAGERED[site.id].to(True)))
    concerned = (who for matter in site.matters for who in (*matter.against, *matter.allies, matter.patron) if who)
    introduce(run, [*site.people, *concerned])
    progress = Progress(run.state)
    away = made_places.moved_away(progress, site)
    keepers = (who for who in map(progress.who, site.people) if who not in away)
    here = (*keepers, *made_places.residents(progress, site), *progress.company)
    present = [each.id for each in progress.players] + [
        who for who in here if run.state.characters[who].status != "dead"
    ]
    text = (site.again or site.text) if seen else site.text
    text = text.replace(made_places.AS_IT_WAS_LEFT, _coming_back(progress, present))
    run.play(
        SetScene(Scene(progress.words(site.place), progress.words(text), site.setting, tuple(present), site.id))
    )
    confine(run)


def _coming_back(progress: Progress, present: Sequence[str]) -> str:
    """For a scene with no words of its own for a return, who comes and who is there."""
    state = progress.state
    others = [who for who in dict.fromkeys(present) if not state.characters[who].is_played]
    along = state.names(who for who in others if who in progress.company)
    found = state.names(who for who in others if who not in progress.company)
    what = f"{found} here" if found else "the place much as you left it"
    return f"You come back{f' with {along}' * bool(along)}, and find {what}."


def introduce(run: Run, person_ids: Iterable[str]) -> None:
    """Bring into the game any of these people who are not yet in it."""
    for person_id in person_ids:
        progress = Progress(run.state)
        person = progress.person(person_id)
        if person.sheet and not progress.who(person_id):
            run.play(Join(replace(person.sheet, name=_free_name(run.state, person))))
            joined = list(run.state.characters)[-1]
            run.play(progress.marking(marks.PLAYED_BY[progress.adventure.id, person_id].to(joined)))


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
    party = (*(each.id for each in progress.players), *progress.company)
    run.play(SetScene(Scene(ending.title, progress.words("\n\n".join(paragraphs)), present=party, key=ending_id)))
    run.play(*(GetAway(each.id) for each in progress.players if each.condition.hunted and each.status == "free"))
    run.play(progress.marking(marks.ROAD_FROM.to(ending.where)))
    run.play(Say(standings_words(run.state)), progress.marking(marks.ENDED.to(ending_id), marks.GOING_TO.cleared()))


def standings_words(state: State) -> str:
    pcs = [pc for pc in state.standings if pc.status != "dead"]
    leaders = [pc.name for pc in pcs if pc.glory == pcs[0].glory]
    if len(pcs) == 1:
        return f"{pcs[0].name} comes out of it with {pcs[0].glory} Glory."
    lead = f"{leaders[0]} leads" if len(leaders) == 1 else f"{listed(leaders)} share the lead in"
    return f"{lead} the race for Glory: {listed(f'{pc.name} has {pc.glory}' for pc in pcs)}."
