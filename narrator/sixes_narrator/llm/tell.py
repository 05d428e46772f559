"""Telling a contest, a turn at a time. No turn before the deciding one is told who will win."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sixes_engine.game.contest import SIDES, SideName, other
from sixes_engine.words import listed
from sixes_narrator.brief.sentences import stop
from sixes_narrator.brief.shapes import Beat, Brief, Line
from sixes_narrator.llm.calls import Strayed
from sixes_narrator.llm.client import Model
from sixes_narrator.llm.prompt import Prompt, clip, messages_of
from sixes_narrator.llm.replies import choices
from sixes_narrator.llm.turns import Dialogue
from sixes_prompts.directions import direction

_ENDINGS_TRIED = 3
_UNCLEAR = "it is not clear"


def tell(
    model: Model,
    brief: Brief,
    told: Sequence[str] = (),
    asked: str = "",
    on_lines: Callable[[tuple[Line, ...]], None] = lambda lines: None,
) -> tuple[Line, ...]:
    """A line for each beat, going on from the lines already `told`. Raises `ModelFailure`.

    `asked` is the table's direction for a retelling. `on_lines` is given all the new lines as each one stands.
    """
    dialogue = Dialogue(model, brief, _stakes(brief), asked)
    dialogue.lines += filter(None, told)
    lines: list[Line] = []
    for beat in brief.beats:
        if beat.fixed is not None:
            lines.append(Line(beat.fixed, "player"))
        elif beat.speaker == brief.unvoiced:
            lines.append(Line(_as_it_strikes(dialogue, beat), "model"))
        elif beat.act == "end":
            lines.append(Line(_ending(dialogue, beat), "model"))
        else:
            lines.append(Line(_turn(dialogue, beat), "model"))
        dialogue.lines += filter(None, [lines[-1].text])
        on_lines(tuple(lines))
    return tuple(lines)


def _side(brief: Brief, side: SideName) -> str:
    members = [each for each in brief.cast if each.side == side]
    return listed(each.name for each in [each for each in members if each.thing] or members[:5])


def _stakes(brief: Brief) -> list[str]:
    kind = "retaliation" if brief.history == "retaliation" else brief.kind
    lines = [direction(f"contest.{kind}", by=_side(brief, "by"), against=_side(brief, "against"))]
    if brief.stakes:
        lines.append(direction("stakes.summary", words=stop(brief.stakes)))
    if plan := brief.unvoiced and brief.actor(brief.unvoiced).plan:
        lines.append(direction("plan.typed", who=brief.actor(brief.unvoiced).name, words=plan))
    return lines + [
        direction("stakes.side", who=_side(brief, side), words=stop(brief.want(side)))
        for side in SIDES
        if brief.want(side) and brief.want(side) not in brief.stakes
    ]


def _turn(dialogue: Dialogue, beat: Beat) -> str:
    brief = dialogue.brief
    me, plan = brief.actor(beat.speaker), _plan(brief, beat)
    intent = "" if beat.again or me.thing else plan or brief.want(me.side)
    return dialogue.turn(
        me, _task(brief, beat, plan), intent, bodily=beat.kind != "conflict" or beat.attribute == "power"
    )


def _as_it_strikes(dialogue: Dialogue, beat: Beat) -> str:
    """An unvoiced player's turn, told by what it does to the other side."""
    brief = dialogue.brief
    player, struck = brief.actor(beat.speaker), brief.actor(beat.listener)
    if beat.act == "end":
        won = brief.winner == struck.side
        want = direction("aim", words=stop(brief.want(struck.side))) if won and brief.want(struck.side) else ""
        task = [direction("struck.won" if won else "struck.over", you=player.name), want, *brief.outcomes]
        return dialogue.turn(struck, " ".join(filter(None, task)))
    how = "finish" if beat.act == "finish" else beat.impact
    task = [direction(f"struck.{how}", you=player.name), direction("struck.only", you=player.name)]
    return dialogue.turn(struck, " ".join(task), mute=True)


def _plan(brief: Brief, beat: Beat) -> str:
    """The plan of the speaker's side, unless the quarrel has since come to blows and overtaken it."""
    me = brief.actor(beat.speaker)
    holds = (beat.kind, beat.attribute) == brief.began or (beat.kind == "conflict" and beat.attribute != "power")
    return next((each.plan for each in (me, *brief.cast) if holds and each.plan and each.side == me.side), "")


def _task(brief: Brief, beat: Beat, plan: str) -> str:
    me, you = brief.actor(beat.speaker), brief.actor(beat.listener).name
    if me.thing and beat.kind == "escape":
        return direction("obstacle.finish" if beat.act == "finish" else f"obstacle.{beat.impact}", you=you)
    parts = [direction("aim", words=stop(brief.want(me.side)))] if brief.want(me.side) else []
    forestalled = beat.act == "open" and beat.listener == brief.unvoiced and brief.actor(beat.listener).plan
    parts.append(direction("act.forestalled" if forestalled else f"act.{beat.act}", you=you))
    if beat.act in ("draw", "leave"):
        return " ".join(parts)
    parts.append(direction("force.finish" if beat.act == "finish" else f"force.{beat.impact}", you=you))
    if plan:
        parts.append(direction("plan.again" if beat.again else "plan.first", you=you, words=stop(plan)))
    elif (beat.kind, beat.attribute) == brief.began == ("conflict", "power") and any(e.plan for e in brief.cast):
        parts.append(direction("means.answering.power"))
    else:
        parts.append(direction(f"means.{beat.kind}.{beat.attribute}", f"means.{beat.kind}"))
    return " ".join(parts)


def _ending(dialogue: Dialogue, beat: Beat) -> str:
    """The loser's last turn, which is not shown until a reader who was not told the result finds no other in it."""
    brief = dialogue.brief
    me, you = brief.actor(beat.speaker), brief.actor(beat.listener)
    how = "beaten" if brief.ending == "dead" and me.id not in brief.dead else brief.ending
    parts = [direction(*([f"end.thing.{how}"] if me.thing else []), f"end.{how}", you=you.name)]
    if brief.winner:
        winner = _side(brief, brief.winner)
        won, lost = brief.want(brief.winner), brief.want(other(brief.winner))
        parts += [direction("result.won", who=winner, words=stop(won))] if won else []
        parts += [direction("result.lost", words=stop(lost))] if lost else []
        parts += (
            [direction("result.settled", who=winner, words=stop(brief.stakes))] if brief.stakes and not won else []
        )
    task = " ".join([*parts, *brief.outcomes])
    for again in range(_ENDINGS_TRIED):
        line = dialogue.turn(
            me, task + f" {direction('result.again')}" * bool(again), direction("intent.end"), mute=how == "dead"
        )
        if not (brief.winner and _is_wrong(dialogue, line, brief.winner)):
            return line
    raise Strayed(f"{dialogue.model.settings.model} kept giving the win to the wrong side.")


def _is_wrong(dialogue: Dialogue, last: str, winner: SideName) -> bool:
    """Whether the scene, read alone, has its winner give way. Mere doubt is let by: small models are full of it."""
    # Told who lost the quarrel before, a small model would answer for that one.
    model, brief = dialogue.model, replace(dialogue.brief, recap=(), history="")
    sides, winners = [_side(brief, side) for side in SIDES], _side(brief, winner)
    if sides[0] == sides[1]:
        return False
    reader = Dialogue(model, brief, _stakes(brief))
    reader.lines += dialogue.lines

    def answer(prompt: Prompt, field: str) -> str:
        return str(model.ask(prompt, choices(**{field: (*sides, _UNCLEAR)}), exact=True).model_dump()[field])

    if answer(reader.prompt("ending", last=last), "gives_way") != winners:
        return False
    # It can take "who gives way" for "who gets their way", so it is asked the other way round as well.
    lines = "\n".join(f"- {clip(line, 200)}" for line in (*dialogue.lines[-1:], last))
    seen_to_win = answer(messages_of("winner", {"lines": lines}, model.home, ("lines",)), "winner")
    # A winner who has no lines is hard to pick out.
    return seen_to_win != winners and not (brief.unvoiced and seen_to_win == _UNCLEAR)
