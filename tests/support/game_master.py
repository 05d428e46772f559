"""A scripted game master behind the fake provider. Its replies are written for tests."""

import json

from tests.support.fake_provider import ruling, says, valid_reply

NARRATE = {"do": "narrate", "unseen": False}
LEAVES = "I walk away, to the place of this name if any"
PAY = {"do": "pay", "to": "Ebba", "amount": "", "price": "a trifle", "carries_away": "a ribbon", "unseen": False}


def notice(table):
    return table.host.queue.notices.get(table.game.id, "")


def talk(to, passes_on="", their_part="", unseen=False):
    return {"do": "talk", "to": to, "their_part": their_part, "passes_on": passes_on, "unseen": unseen}


def offer(label):
    return {"do": "offer", "offer": label}


def go(place, look="It is small, and smells of eels."):
    return {"do": "go", "place": place, "look": look}


def hand_over(thing, to="", terms="for good", amount="", unseen=False):
    return {"do": "give", "thing": thing, "to": to, "terms": terms, "amount": amount, "unseen": unseen}


def someone(name, **changes):
    return {"name": name, "people": "dwarf", "calling": "priest", "pronouns": "he", "manner": "mild", **changes}


def meet(name, **changes):
    return {"do": "meet", **someone(name, **changes)}


def record(kind, what=""):
    return {"kind": kind, "what": what}


class Script:
    """A behaviour. `on` says how a typed line is ruled and told, and anything else is answered validly."""

    def __init__(self):
        self.rulings, self.tellings, self.outline, self.mending = {}, {}, outline(), {}

    def on(self, line, *steps, look_up="", **telling):
        self.rulings[line], self.tellings[line] = steps and ruling(*steps, look_up=look_up), telling
        return line

    def reply(self, exchange):
        if exchange.task == "Outline":
            return self.outline
        usual = valid_reply(exchange)
        if exchange.task == "Mending":
            return usual | self.mending
        if exchange.task == "Ruling" and self.rulings.get(exchange.typed):
            return self.rulings[exchange.typed]
        return usual | self.tellings.get(exchange.typed, {}) if exchange.task == "Telling" else usual

    def __call__(self, exchange):
        says(json.dumps(self.reply(exchange)), size=40)(exchange)


def _member(name):
    return someone(
        name, calling="clerk", wants="quiet", tells="The tide turns at four.", secret=f"zq{name} forges."
    )


def _stage(place, name, want):
    ways = [
        {"how": "deceit", "label": f"Fool {name}"},
        {"how": "logic", "label": f"Reason with {name}"},
    ]
    return {
        "place": place, "person": _member(name), "description": f"{name} is counting barrels.", "want": want,
        "thing_won": "", "pays_money": False, "they_want": "to be left to count",
        "ways": ways, "won": f"{name} gives way.", "lost": f"{name} is firm.",
    }  # fmt: skip


def outline(title="The salt run"):
    return {
        "title": title, "land": "Vendjome", "goal": "Get the salt past the customs.", "deadline": "the spring tide",
        "start": {"place": "The Salt Cellar", "person": _member("Orla"), "description": "Orla has a proposal."},
        "stages": [
            _stage("The boatyard", "Benet", "to hire a boat"),
            _stage("The tide office", "Clotho", "to learn the patrol's hour"),
            _stage("The water gate", "Drusus", "to row the salt through"),
        ],
        "rivals_try": ["to buy up the salt"], "triumph": "The salt is through.", "too_late": "The tide has gone.",
    }  # fmt: skip
