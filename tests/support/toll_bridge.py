"""A small adventure, and a table at which to type actions in it."""

from sixes.adventure.loading import read_adventure
from sixes.adventure.progress import Progress
from sixes.gm.keyless.hearing import Heard
from sixes.gm.rulings import ruling_on
from sixes.gm.turns import Turns
from sixes.play.host import Host
from sixes.play.starts import solo_opening
from sixes_engine import request
from sixes_engine.commands import Choose, Throw
from sixes_narrator.llm import save_settings
from tests.support.games import ready, story

ADVENTURE = b"""
title: The toll bridge
blurb: One bridge.
start: bridge
cell: lockup
time: {rests: 1, until: nightfall, ending: benighted}
people:
  warden:
    name: Osk
    people: ythan
    calling: bridge warden
    pronouns: he
    glory: 0
    gear: [sword]
    attributes: {pride: 6, guile: 9, power: 8, allure: 7}
    look: A narrow man in a wide hat.
    secret: He waters the magistrate's brandy.
    knows:
      - {text: '"Tolls have gone up," says Osk.', about: [toll]}
      - {text: '"There is a ford," says Osk.', about: [ford, river], sets: ford}
  pedlar:
    {name: Ebba, people: hai, calling: pedlar, pronouns: she, glory: 0, gold: 1, gear: [dagger], level: 0,
     secret: Her pots are stolen.}
scenes:
  bridge:
    place: The toll bridge
    text: The bar is down.
    people: [warden, pedlar]
    wares: {lantern: 4 silver}
    matters:
      toll:
        against: warden
        want: to cross for nothing
        risk: a fine for cheek
        ways:
          - {do: Stand on your dignity, attribute: pride}
          - {do: Pay up, pay: 2 silver}
        win: {text: The bar goes up., passage: {text: over the bridge, key: crossing}}
        lose: {text: The bar stays down., gold: 1 silver}
    exits:
      - {to: across, do: Cross the bridge, needs: crossing}
      - {to: across, do: Wade the ford, needs: ford}
      - {to: wood, do: Go into the wood}
  wood:
    place: The dark wood
    text: Osk has got here first.
    people: [warden, pedlar]
    matters:
      ambush:
        trouble: true
        against: warden
        want: to stay free
        ways: [{do: Talk, attribute: guile}]
        win: He goes home.
        lose: {text: He has you., captive: true}
    exits: [{to: bridge, do: Go back to the bridge}]
  lockup:
    place: The toll house cellar
    text: It smells of turnips.
    people: warden
    obstacles: [{name: ordinary lock, makers: ythan}]
    exits: [{to: bridge, do: Climb back to the road}]
endings:
  across: {title: The far bank, text: It is much like the near one.}
  benighted: {title: Nightfall, text: The bridge closes.}
"""


class Table:
    def __init__(self, library, *players, seed=1, settings=None, adventure=None, rivals=0):
        if settings:
            save_settings(library.home, settings)
        adventure = adventure or read_adventure(ADVENTURE, "toll.yaml")
        cast = [ready(name) for name in players or ["Oily Jansen"]]
        self.host = Host(library)
        self.game = library.start("Toll", [("play", solo_opening(adventure, cast, rivals, seed))])
        self.turns = Turns(self.host, self.game)

    @property
    def state(self):
        return self.game.state

    @property
    def progress(self):
        return Progress(self.state)

    def say(self, *lines):
        """Type each line as a player would, and wait for any model. Gives the ruling that is then on show."""
        for line in lines:
            self.turns.say(line)
            self.host.wait()
        return self.turns.shown

    def rule(self, text, together=False):
        """The keyless reader's ruling."""
        return ruling_on(self.state, Heard(text), together)

    def do(self, text, offer=0):
        """Type an action, take one of its offers, and see out whatever follows."""
        ruling = self.rule(text)
        self.take(ruling.offers[offer])
        return ruling

    def take(self, offer):
        self.host.play(self.game, *offer.commands, consult=False)
        self.see_out()

    def see_out(self):
        while self.state.contest or self.state.pauses:
            options = [option.id for option in getattr(request(self.state), "options", ())]
            quiet = Choose("let_go" if "let_go" in options else options[0]) if options else Throw()
            self.host.play(self.game, quiet, consult=False)

    def facts(self, kind):
        return [fact for fact in self.state.facts.values() if fact.kind == kind]

    def lines(self):
        self.host.wait()
        self.game.refresh()
        return [each.text for each in story(self.game) if getattr(each, "text", "")]
