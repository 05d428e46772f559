"""An adventure's scenes, and the exits between them."""

from typing import Annotated, Literal, get_args

from sixes.adventure.schema import Exit, Site
from sixes.adventure.written.keys import Money, Section, distinct, key
from sixes.adventure.written.matters import WrittenMatter
from sixes.adventure.written.names import Destination, Needs, People
from sixes.adventure.written.opposition import WrittenObstacle
from sixes.adventure.written.people import WrittenTopic
from sixes.imports.written import MANY, NAMED, Flag, Line, Text, number, word
from sixes_prompts.storyteller_lines import places

_Rest = Literal["rough", "inn", "safe"]


class WrittenExit(Section):
    to: Destination = key("The scene or ending that it leads to.")
    do: Line = key("The label of its button.")
    needs: Needs = key("The conditions under which it is open.", ())
    text: Text = key("What is read on taking it.", "")


class WrittenScene(Section):
    place: Line = key("The heading.")
    setting: Annotated[str, word(places(), "setting")] = key("The kind of place, for the storyteller.", "")
    act: Annotated[int, number(1, 5)] = key("Rivals meet harder opponents in later acts.", 1)
    text: Text = key("What is read on arriving.")
    again: Text = key("What is read on coming back.", "")
    early: Text = key("What is read if a player goes there, with a model, before any exit leads there.", "")
    public: Flag = key("Whether a player with a model can visit the bare place while the scene is shut.", False)
    look: WrittenTopic | None = key("A topic, told on looking around.", None)
    people: People = key("Who is here. In a cell, the first is the guard.", ())
    matters: Annotated[dict[str, WrittenMatter], NAMED] = key("What is at stake, by names used once each.", {})
    exits: Annotated[tuple[WrittenExit, ...], MANY] = key("The ways on.", ())
    wares: Annotated[dict[str, Money], NAMED] = key("Items for sale, with their prices.", {})
    rest: Annotated[_Rest, word(get_args(_Rest), "kind of rest")] = key("How safe it is to rest here.", "rough")
    obstacles: Annotated[tuple[WrittenObstacle, ...], MANY] = key(
        "They make it a cell, and are beaten in order.", ()
    )

    def stored(self, site_id: str) -> Site:
        site = Site(
            site_id,
            self.place,
            self.text,
            setting=self.setting,
            act=self.act,
            again=self.again,
            early=self.early,
            public=self.public,
            look=self.look.stored() if self.look else None,
            people=distinct(self.people),
            matters=tuple(matter.stored(name) for name, matter in self.matters.items()),
            exits=tuple(Exit(each.to, each.do, each.needs, each.text) for each in self.exits),
            wares=self.wares,
            rest=self.rest,
            obstacles=tuple(each.stored() for each in self.obstacles),
        )
        if site.obstacles and not site.people:
            raise self.problem("A cell needs a guard. Name one first among its people.")
        for matter in site.matters:
            if absent := [who for who in (*matter.against, *matter.allies) if who not in site.people]:
                raise self.problem(f"The matter {matter.id} needs {absent[0]}. Add them to the scene's people.")
        return site
