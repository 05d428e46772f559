"""How far a model is trusted in a scene, and a request to it that cannot fail the move."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal

from sixes_narrator.model import Call, ModelFailure, Settings, remembered_grade
from sixes_narrator.model.calls import prompt_tokens
from sixes_narrator.model.client import complete
from sixes_narrator.model.prompt import NO_ROOM, messages_of

Trust = Literal["none", "little", "full"]


def trust_in(settings: Settings, home: Path) -> Trust:
    """By the latitude that the table has set, or else by the model's audition."""
    grade = remembered_grade(settings, home) if settings.latitude == "auto" else settings.latitude
    if not settings.ready or grade == "unfit":
        return "none"
    return "full" if grade == "free" else "little"


def request(
    template: str,
    values: Mapping[str, str],
    settings: Settings,
    home: Path,
    calls: list[Call],
    *,
    max_tokens: int,
    temperature: float,
    enough: Callable[[str], bool] = lambda text: False,
) -> str | None:
    """The unchecked reply within `decision_seconds`, or None. Either way the request is added to `calls`."""
    try:
        messages = messages_of(template, values, home)
        if prompt_tokens(messages) + max_tokens > settings.context_tokens:
            raise ModelFailure(NO_ROOM)
        call = complete(
            messages, settings, seconds=settings.decision_seconds, max_tokens=max_tokens, temperature=temperature,
            enough=enough,
        )  # fmt: skip
    except ModelFailure as failure:
        calls.append(failure.call or Call((), 0, 0, fault=str(failure)))
        return None
    calls.append(call)
    return call.reply
