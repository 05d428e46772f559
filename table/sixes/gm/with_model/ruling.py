"""Asking a model what a typed line comes to."""

from dataclasses import replace
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, create_model, model_validator

from sixes.actions.replies import Menu
from sixes.adventure import made_places
from sixes.adventure.progress import Progress
from sixes.gm.choices import question
from sixes.gm.offer import Offer
from sixes.gm.with_model.briefing import REPLY_TOKENS, Briefing
from sixes.gm.with_model.company import LeaveBehind, TakeAlong
from sixes.gm.with_model.contests import Contest
from sixes.gm.with_model.dealing import HandOver, Pay
from sixes.gm.with_model.going import DropIt, Go, TakeOffer, on_offer
from sixes.gm.with_model.limits import Declined
from sixes.gm.with_model.outworn import Outworn
from sixes.gm.with_model.slips import mended
from sixes.gm.with_model.step import Step
from sixes.gm.with_model.steps import Answer, AskOracle, Meet, Narrate, NewCampaign, Talk
from sixes.gm.with_model.turn import Turn
from sixes.gm.with_model.working_out import work_out
from sixes.story.view import View
from sixes_engine import Refused
from sixes_engine.refusal import LONGEST_TEXT
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in
from sixes_narrator.llm.prompt import clip
from sixes_narrator.llm.replies import plain
from sixes_prompts.directions import direction, has_direction

STEPS: dict[str, type[Step]] = {
    each.do: each
    for each in (
        Talk,
        Narrate,
        Go,
        TakeAlong,
        LeaveBehind,
        Meet,
        Pay,
        HandOver,
        Answer,
        AskOracle,
        NewCampaign,
        DropIt,
        Contest,
        TakeOffer,
    )
}
_IN_AN_EPILOGUE = (Talk, Narrate, Meet, Pay, HandOver, Answer, NewCampaign)
# A few things, with going somewhere and meeting someone for them.
_MOST_STEPS = 6
_LONGEST_LOOK_UP = 40
# In which a sum may have been named.
_LATEST_ENTRIES = 40
_ROOM_FOR_FINER_POINTS = 8000
_UNLESS_SAID = {"amends": False, "outworn": ()}


class OnShow(NamedTuple):
    """An earlier line, and the ruling on it to which the player has not said yes."""

    typed: str
    ruling: str


class _Ruling(Reply):
    most_tokens = REPLY_TOKENS
    tries = 2

    @model_validator(mode="before")
    @classmethod
    def _with_what_is_left_out(cls, given: Any) -> Any:
        """The examples do not have these keys, so a model that is held to no schema may leave them out."""
        usual = {key: value for key, value in _UNLESS_SAID.items() if key in cls.model_fields}
        return usual | given if isinstance(given, dict) else given

    @classmethod
    def shape(cls) -> str:
        """The steps are shown by example at the top of the prompt, where they can be cached."""
        step = '{"means": "...", "do": "...", ...}'
        amends = '"amends": true | false, ' * ("amends" in cls.model_fields)
        last = '"look_up": "..."' + ', "outworn": []' * ("outworn" in cls.model_fields)
        return f'{{"plainly": "...", {amends}"deeds": "one" | "several", "steps": [{step}], {last}}}'


def _reply_type(menu: Menu, may_amend: bool, outworn: Outworn) -> type[Reply]:
    """The line is put `plainly` and its `deeds` are counted first, so that it is read whole and not by clauses."""
    steps = Annotated[list[menu.type], Field(min_length=1, max_length=_MOST_STEPS)]  # type: ignore[name-defined]
    fields: dict[str, Any] = {"plainly": str} | ({"amends": bool} if may_amend else {})
    fields |= {"deeds": Literal["one", "several"], "steps": steps, "look_up": str} | outworn.fields
    return create_model("Ruling", __base__=_Ruling, **fields)


def _offer_line(progress: Progress, offer: Offer) -> str:
    """A label alone may not say what the offer comes to."""
    about, key = clip(offer.detail, 45), f"offer.{offer.kind}"
    if offer.kind == "exit":
        site = progress.adventure.scenes.get(offer.target)
        about = direction(key, place=progress.words(site.place)) if site else ""
    elif has_direction(key):
        about = direction(key)
    return f'- "{offer.label}"' + f": {about}" * bool(about)


def _finer_points(progress: Progress, context: int) -> str:
    """Only in a drawn campaign can a thing of the player's own making stand in for a matter's prize."""
    if context < _ROOM_FOR_FINER_POINTS:
        return ""
    return direction("rule.finer_points") + f" {direction('rule.stand_ins')}" * progress.adventure.is_drawn


def rule(
    model: Model,
    view: View,
    typed: str,
    together: bool = False,
    afresh: bool = False,
    begun: bool = False,
    on_show: OnShow | None = None,
) -> Turn:
    """The turn, which the rules have passed and nobody has played. Raises `ModelFailure`, or `Declined`.

    A ruling is the likeliest one, unless it is asked for `afresh`. If the line is `begun`, it is on the rest.
    A line that amends the one `on_show` is joined to it.
    """
    briefing = Briefing(model, view, typed)
    state, name = briefing.progress.state, model.settings.model
    over_now = bool(briefing.progress.ending)
    menu = Menu(_IN_AN_EPILOGUE if over_now else list(STEPS.values()), state)
    lately = " ".join(each.text for each in briefing.entries[-_LATEST_ENTRIES:])
    shared = {"together": together, "lately": lately, "ruled_in": "" if begun else state.scene.key}
    outworn, worked = Outworn(briefing.progress, model.settings.context_tokens), list[Turn]()

    def check(reply: Reply) -> str | None:
        steps, chosen = [], list(map(menu.read, dict(reply)["steps"]))
        amends = dict(reply).get("amends") and chosen[0][0] is not Answer
        whole = f"{on_show.typed} {typed}" if on_show and amends else typed
        for kind, given in chosen:
            tidy = {key: plain(value) if isinstance(value, str) else value for key, value in given.items()}
            steps.append(STEPS[kind.do].of(**tidy, typed=whole, **shared))
        steps = mended(steps, dict(reply)["deeds"] == "one")
        try:
            worked.append(work_out(state, whole, name, steps, said=begun))
        except Declined:
            raise
        except Refused as refusal:
            return refusal.reason.rstrip(".")
        words = " ".join(text for step in steps for text in step.own_words())
        return fault_in(model, words, whole) if any(map(str.isalpha, words)) else None

    asked = question(state)
    over = " | ".join(f'"{each}"' for each in Contest.options("over", state, {}).values())
    waiting = direction("rule.waiting", question=asked) if asked else direction("rule.over") * over_now
    on_show = on_show if on_show and len(on_show.typed) + len(typed) < LONGEST_TEXT else None
    if on_show:
        waiting += " " + direction("rule.on_show", words=on_show.typed, ruling=on_show.ruling)
    further_on = (*made_places.open_early(briefing.progress), *made_places.shut(briefing.progress))
    slots = {
        "over": over,
        "shut": "; ".join(briefing.progress.words(each.place) for each in further_on if not each.obstacles),
        "offers": "\n".join(_offer_line(briefing.progress, each) for each in on_offer(state)),
        "contests": direction("rule.contests") * (Contest.do in menu.open),
        "steps": "\n".join(f'- "{e.menu}": {direction(f"step.{e.do}")}' for e in menu.open.values() if e.menu),
        "outworn": outworn.asked,
        "finer_points": _finer_points(briefing.progress, model.settings.context_tokens),
        "done": direction("rule.begun") * begun or waiting.strip(),
    }
    prompt = briefing.as_game_master("rule", True, **slots)
    reply = dict(model.ask(prompt, _reply_type(menu, bool(on_show), outworn), check, exact=not afresh))
    turn = worked[-1].after(*outworn.putting_by(reply.get("outworn", ())))
    return replace(turn, look_up=clip(reply["look_up"], _LONGEST_LOOK_UP))
