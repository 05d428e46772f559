"""The terms of a proposed contest with a thing, such as a lock or a piece of work."""

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter, Way
from sixes.gm.english import subjects_in
from sixes.gm.matters import with_dice
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.with_model import limits, stakes
from sixes.gm.with_model.bands import RESISTANCES
from sixes.gm.with_model.proposal import NO_MONEY, Proposal, with_points
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.attributes import FORCE, Attribute
from sixes_engine.commands import PlaceObstacle, Start
from sixes_engine.game.contest import MOST_IN_GROUP, Party, Terms
from sixes_engine.game.stakes import Stake, Stakes
from sixes_engine.words import folded, listed


def against_a_thing(step: Proposal, run: Run, matter: Matter | None, attribute: Attribute) -> Offer:
    progress = Progress(run.state)
    attribute = attribute if attribute in FORCE else "craft"
    written = matter or progress.actor.status == "captive"
    helpers = [] if written else _helpers(step, progress, attribute)
    if not helpers:
        with_points(progress.actor, (attribute,))
    if written:
        return _written_obstacle(progress, matter, attribute, step.together)
    name = limits.thing_named(limits.unless_nothing(step.against)) or "task in hand"
    far = step.far_matter(progress, "")
    if far and far.win.effects:
        spoils = stakes.spoils_besides(progress, far, step.prize, step.what, far=True)
    else:
        spoils = stakes.spoils_from_a_thing(progress, step.prize, step.what)
    band = "fair" if far and step.difficulty == "easy" else step.difficulty
    if spoils.withheld:  # The teller reads the goal too.
        step = step.model_copy(
            update={"goal": f"{step.goal} (winning brings you no real {listed(spoils.withheld)})"}
        )
    placed = marks.OBSTACLE[f"{progress.site.id}:{folded(name)}"]
    worn = run.state.obstacles.get(progress.mark(placed))
    if not (worn and worn.left):
        run.play(PlaceObstacle(name, resistance=RESISTANCES[band]))
        run.play(progress.marking(placed.to(list(run.state.obstacles)[-1])))
    friendly = bool(worn and not worn.left) or band == "easy" or not limits.rationed(run, "spoils")
    friends = (each.id for each in progress.players if step.together and each.status == "free")
    members = tuple(dict.fromkeys((progress.actor.id, *friends, *helpers, *progress.partners)))[:MOST_IN_GROUP]
    terms = Terms(
        "escape", Party(members), Party(thing=placed.read(run.state)), Stakes(Stake(step.goal)), attribute,
        friendly=friendly, key=progress.run_key("invented"),
    )  # fmt: skip
    commands = step.planning(progress, "", None, far, spoils), Start(terms)
    notes = filter(None, [NO_MONEY * step.seeks_money, "no Glory" * friendly])
    return Offer("way", attribute.title(), commands, "; ".join(notes), "by")


def _helpers(step: Proposal, progress: Progress, attribute: Attribute) -> list[str]:
    """Those companions whom the plan names, and who are fit for it."""
    named = subjects_in(f"{step.means} {step.goal}")
    along = (progress.state.characters[who] for who in progress.company if not progress.is_helpless(who))
    fit = (each for each in along if each.status == "free" and each.points[attribute])
    return [each.id for each in fit if named & subjects_in(each.name)]


def _written_obstacle(progress: Progress, matter: Matter | None, attribute: Attribute, together: bool) -> Offer:
    """A matter's obstacle, or a cell's, which keeps its own resistance and stakes."""
    if matter and matter.obstacle:
        offer = with_dice(progress, matter, Way(attribute.title(), "escape", attribute), attribute, together)
    else:
        offer = next((e for e in offers(progress.state) if (e.kind, e.which) == ("cell", attribute)), None)
    if offer is None:
        raise Refused("that can only be done by one of the offers")
    return offer
