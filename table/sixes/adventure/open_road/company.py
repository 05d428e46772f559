"""The road's minor people. They are a repertory company, so that a long campaign does not fill with strangers."""

from collections.abc import Container
from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Site
from sixes.cast import PEOPLES, make_npc
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.arithmetic import rounded
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Give, Join, Say
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.rules.captivity.captives import ransom_for
from sixes_engine.words import GOLD, folded

# Past this many, someone new is made only for a part that nobody living can play.
FULL_COMPANY = 120
# What each brings besides their own purse, to pay prizes from.
_FLOAT = 5 * GOLD


def engage(run: Run, part: str, locals_: str, grade: int, busy: Container[str] = ()) -> Character:
    """Someone in the game to play a part such as "guard" or "mund knight". They join it if they must."""
    first, _, rest = part.partition(" ")
    fixed = first in PEOPLES and bool(rest)
    people, calling = (first, rest) if fixed else (locals_, part)
    state, company = run.state, marks.COMPANY_GRADE.every(run.state)
    able = [
        each
        for each in map(state.character, company)
        if (each.calling, each.status) == (calling, "free") and each.id not in busy
        if each.people == people or not fixed
    ]
    best = min(able, key=lambda each: (abs(company[each.id] - grade), each.people != people), default=None)
    if best and (len(company) >= FULL_COMPANY or (best.people, company[best.id]) == (people, grade)):
        return best
    taken = {folded(each.name) for each in state.characters.values()}
    sheet = make_npc(people, calling, Progress(state).luck(f"cast {len(taken)}", 2**31), taken=taken)
    full = dict(sheet.full) | {each: _graded(sheet.full[each], grade) for each in ADDITIONAL}
    sheet = replace(sheet, full=full, points=full, purse=sheet.purse + _FLOAT)
    joined = list(run.play(Join(sheet)).state.characters.values())[-1]
    dead = (marks.COMPANY_GRADE[who].cleared() for who in company if state.characters[who].status == "dead")
    run.play(Progress(state).marking(*dead, marks.COMPANY_GRADE[joined.id].to(grade)))
    return joined


def is_minor(state: State, who: str | None) -> bool:
    return who is not None and marks.COMPANY_GRADE[who].is_set(state)


def _graded(ordinary: int, grade: int) -> int:
    return 3 + grade + rounded(ordinary * (6 + grade), 10)


def can_raise(state: State, who: str, weights: int) -> bool:
    """Whether a debtor could be got to pay. Each can raise money once, up to the worth of their ransom."""
    raised = 0 if marks.RAISED_MONEY[who].read(state) else ransom_for(state, who)
    return weights <= state.characters[who].purse + raised


def raise_money(run: Run, who: str, weights: int) -> None:
    if (short := weights - run.state.characters[who].purse) > 0:
        _come_into(run, who, short)
        run.play(Progress(run.state).marking(marks.RAISED_MONEY[who].to(True)))


def provide(run: Run, site: Site) -> None:
    """Whoever stands to pay a prize or a fee has it by them, so that winning does not leave a debt."""
    for matter in site.matters:
        prize = sum(effect.weights for effect in matter.win.effects)
        for part, weights in (*((part, prize) for part in matter.against[:1]), (matter.patron, matter.fee)):
            if weights and run.state.characters[who := site.cast[part].known].purse < weights:
                _come_into(run, who, weights - run.state.characters[who].purse)


def _come_into(run: Run, who: str, weights: int) -> None:
    news = Say(f"Word goes round that {run.state.name(who)} has come into money.")
    run.play(news, Give(None, who, (Effect("gold", weights=weights),)))
