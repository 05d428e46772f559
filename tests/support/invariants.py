"""What must hold after every command of any game."""

from sixes_engine import commands as c
from sixes_engine import events as e
from sixes_engine import play, request
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.game.contest import SIDES
from sixes_engine.requests import Pick, Roll, Turn

GLORY_COSTS = {"retaliation", "give_in", "back_down", "dash", "cash_in"}
NEVER_ASKED_OF_A_CAPTIVE = {"retaliate", "threat", "butt_in", "captive", "wreck", "breach"}


def check_step(before, command, events, after):
    _sheets(before, command, after)
    _changes(events, command, before)
    _things(before, after)
    if isinstance(command, c.RecordResult):
        _recorded(before, events, after)
    if after.contest:
        _contest(after)
    _request(after)


def _sheets(before, command, after):
    for who, sheet in after.characters.items():
        old = before.characters.get(who)
        if sheet is old:
            continue
        assert all(0 <= sheet.points[each] <= sheet.full[each] for each in ATTRIBUTES), sheet
        assert sheet.glory >= 0 and sheet.purse >= 0, sheet
        if sheet.status == "dead":
            assert not sheet.condition.captivity
        else:
            assert sheet.points["constitution"] > 0
        if sheet.condition.captivity:
            assert sheet.condition.captivity.captor != who
        if old and old.status == "dead" and not isinstance(command, c.Correct):
            assert sheet.status == "dead" and sheet.glory <= old.glory and sheet.purse <= old.purse
        if old and old.status != "dead" and sheet.status == "dead":
            deadly = before.contest and before.contest.kind in ("combat", "assassination")
            assert deadly or isinstance(command, c.Correct) or command.option == "execute"


def _changes(events, command, before):
    for event in events:
        if not isinstance(event, e.Changed):
            continue
        if event.why == "correction":
            assert isinstance(command, c.Correct)
            continue
        assert not event.full or event.why == "cash_in"
        assert all(by < 0 for by in event.points.values()) or event.why in ("rest", "cash_in", "split")
        assert event.glory >= 0 or event.why in GLORY_COSTS
        if event.glory > 0 and isinstance(command, c.RecordResult):
            assert event.why == "glory" and event.glory <= 4 and not command.friendly
            assert event.who in getattr(command, command.winner).members
        elif event.glory > 0:
            contest, ended = before.contest, next(each for each in events if isinstance(each, e.Ended))
            assert event.why == "glory" and event.glory <= 4
            assert event.who in contest.terms.party(ended.winner).members and event.who not in contest.fled
            assert (contest.throws or isinstance(command, c.Throw)) and not contest.terms.friendly


def _recorded(before, events, after):
    """Nothing is thrown, spent or left waiting."""
    assert not any(isinstance(event, e.Threw | e.Rolled | e.Engaged | e.Paused | e.Said) for event in events)
    assert (after.rolls, after.tries, after.contest, after.pauses) == (before.rolls, before.tries, None, ())
    assert all(sheet.points == before.characters[who].points for who, sheet in after.characters.items())


def _things(before, after):
    if after.obstacles is not before.obstacles:
        for key, obstacle in after.obstacles.items():
            assert 0 <= obstacle.left <= before.obstacles.get(key, obstacle).left <= obstacle.resistance
            assert all(after.characters[who].status == "captive" for who in obstacle.holds)
    if after.forces is not before.forces:
        for key, force in after.forces.items():
            old = before.forces.get(key, force)
            assert 0 <= force.points <= old.points and 0 <= force.size <= old.size
            assert force.size or force.fate in ("beaten", "sunk")


def _contest(state):
    contest = state.contest
    for side in map(contest.side, SIDES):
        assert 0 <= side.points <= side.start and 0 <= side.constitution <= side.start_constitution
        assert len(side.members) <= 5 and side.hurt >= 0
        assert contest.pauses or (side.points and not side.quit and (side.constitution or not contest.wounding))
        for who in side.ids + side.reserves:
            status = state.characters[who].status
            assert status == "free" or (status == "captive" and contest.kind in ("conflict", "combat", "escape"))


def _request(state):
    """Whatever is asked is asked of the living, and every answer that is offered is accepted."""
    asked = request(state)
    if isinstance(asked, Turn):
        living = [who for who in state.seats if state.characters[who].status != "dead"]
        assert asked.who in (living or [None])
        return
    statuses = {state.characters[who].status for who in asked.who if who in state.characters}
    assert "dead" not in statuses
    assert "captive" not in statuses or asked.topic not in NEVER_ASKED_OF_A_CAPTIVE
    if isinstance(asked, Pick):
        assert len({option.id for option in asked.options}) == len(asked.options) > 1
        for option in asked.options:
            play(state, c.Choose(option.id))


def play_out(state, most=2000):
    """The state once nothing is waiting, reached by seeded dice and the quiet option every time."""
    for _ in range(most):
        asked = request(state)
        if isinstance(asked, Turn):
            return state
        state, _ = play(state, c.Throw() if isinstance(asked, Roll) else c.Choose(asked.options[0].id))
    raise AssertionError(f"Still asking after {most} answers: {asked}")
