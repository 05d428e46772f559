"""A prepared scene, to read."""

from sixes.drawing.markup import Html, tag
from sixes.play.records import PreparedScene
from sixes.story.wording import curly
from sixes_engine.words import listed
from sixes_ui.widgets.text import show


def _part(title: str, lines: tuple[str, ...]) -> Html | None:
    items = (tag("p", "facts", curly(each)) for each in lines)
    return tag("div", "", tag("h4", "rubric", title), *items) if any(lines) else None


def whole(scene: PreparedScene, byline: str = "") -> None:
    show(
        tag("h3", "heading", scene.place),
        tag("p", "byline", byline) if byline else None,
        tag("p", "facts", scene.notes) if scene.notes else None,
        *(tag("p", "prose", curly(each)) for each in scene.text.split("\n\n")),
        _part("People", (listed(scene.people),)),
        _part("Likely stakes", scene.stakes),
        _part("Secrets", scene.secrets),
        _part("Handouts", tuple(f"{each.title}: {each.text}".removeprefix(": ") for each in scene.handouts)),
        _part("Leads to", ("; ".join(scene.leads_to),)),
    )
