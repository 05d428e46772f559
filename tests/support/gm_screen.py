"""The GM's screen under AppTest, worked as a GM would work it."""

from sixes.transcripts.exporting import export
from sixes_engine.commands import Begin, Join
from tests.support.engine import hits
from tests.support.games import DOCK


class Screen:
    """A new table with this cast. `page` is the fixture that opens a view."""

    def __init__(self, page, library, *cast, then=()):
        self.game = library.start("The dock", [("play", [Begin(1), DOCK, *map(Join, cast), *then])])
        self.page = page("gm")

    @property
    def state(self):
        return self.game.state

    def __getitem__(self, who):
        return self.state.characters[who]

    @property
    def transcript(self):
        return " ".join(export(self.game, "txt").split())

    @property
    def text(self):
        return self.page.text

    def inputs(self, label):
        kinds = (
            "selectbox",
            "multiselect",
            "checkbox",
            "toggle",
            "radio",
            "number_input",
            "text_input",
            "text_area",
        )
        widgets = [each for kind in kinds for each in getattr(self.page.app, kind)]
        named = [(" ".join(each.label.replace("`", "").split()), each) for each in widgets]
        exact = [each for name, each in named if name == label]
        return exact or [each for name, each in named if name.startswith(label)]

    def fill(self, label, value, place=0):
        """As in a form, which is not sent until its button is pressed."""
        self.inputs(label)[place].set_value(value)
        return self

    def set(self, label, value, place=0):
        self.fill(label, value, place).page.run()
        return self

    def click(self, label):
        self.page.click(label)
        return self

    def press(self, key):
        self.page.button(key).click()
        self.page.run()
        return self

    def label(self, key):
        return self.page.button(key).label

    def tab(self, name):
        self.page.tab = name
        self.page.run()
        return self

    def sides(self, kind, by, against):
        """People are ids with spaces between them."""
        return self.set("Contest", kind).set("Started by", by.split()).set("Against", against.split())

    def deed(self, name, inputs=None):
        self.set("What happens", name)
        for label, value in (inputs or {}).items():
            self.set(label, value, place=-1)
        return self.press("do-deed")

    def dice(self, *throws):
        return self.fill("Real dice", " ".join(throws)).click("Enter")

    def win(self, side):
        """Type the dice by which `side` wins, untouched, a contest against no more than 6 points."""
        return self.dice(*[hits(0)] * (self.state.contest.next != side), hits(6))

    def rule(self, option):
        """Have the NPC who has just chosen take this option, if they did not."""
        keys = (each.key or "" for each in self.page.app.button)
        offered = [key.rpartition("-")[0] for key in keys if key.startswith("overrule-")]
        assert offered
        return self.press(f"overrule-{option}") if f"overrule-{option}" in offered else self
