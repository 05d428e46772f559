"""The steps of a ruling that need no dice of the player's: telling, talking, meeting, the oracle."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, get_args

from sixes.actions.asking import Choice, Words, fixed
from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.cast import PEOPLES
from sixes.gm.english import words_of
from sixes.gm.plans import told
from sixes.gm.with_model import limits
from sixes.gm.with_model.newcomers import bring_on, meant, whoever
from sixes.gm.with_model.step import Besides, Cue, Done, Step, Unseen
from sixes.play.run import Run
from sixes_engine.commands import LIKELIHOODS, Consult, Throw
from sixes_engine.events import Rolled
from sixes_engine.game.characters import Pronouns
from sixes_engine.rules.table.oracle import ANSWERS
from sixes_prompts.directions import direction


def among(words: Iterable[str]) -> Choice:
    return Choice("One of", fixed({each: each for each in words}))


class Narrate(Step, do="narrate", menu="harmless"):
    unseen: Unseen

    def take(self, run: Run) -> Done:
        return Done(Cue((direction("told.narrate"),), unwitnessed=self.unseen, besides="before"))


class Answer(Step, do="answer", menu="out_of_character", any_time=True):
    def take(self, run: Run) -> Done:
        return Done(Cue((direction("told.answer"),), unwitnessed=True, answer=True))


class Talk(Step, do="talk", menu="talk"):
    to: Annotated[str, Words("Who answers")]
    their_part: Annotated[str, Words("All that they see or hear of the line, if that is not the whole")] = ""
    passes_on: Annotated[str, Words("What the player recounts, if the line only refers to it")] = ""
    unseen: Unseen = False
    besides: Besides = ""

    def take(self, run: Run) -> Done:
        who = whoever(run, self.to, self.arrived)
        progress = Progress(run.state)
        if run.state.characters[who].is_played:
            return Done()  # Their own player answers for them.
        run.play(progress.marking(marks.LAST_ADDRESSED.to(marks.Addressed(who, progress.arrivals))))
        if self.is_hidden:  # They will not have the line itself to remember.
            actor = progress.actor
            run.play(told(actor.id, f"{actor.name}, to {run.state.name(who)}: {self.heard or self.typed}", who))
        recounted = limits.unless_nothing(self.passes_on)
        news = (direction("told.passed_on", words=recounted),) if recounted else ()
        return Done(Cue(speaker=who, unwitnessed=self.unseen, news=news, besides=self.besides, heard=self.heard))

    @property
    def is_hidden(self) -> bool:
        return self.unseen or bool(self.heard)

    @property
    def heard(self) -> str:
        """Their part, if it is the player's own words and leaves some out."""
        part, whole = (Counter(words_of(each)) for each in (self.their_part, self.typed))
        return self.their_part if part and part < whole and not self.besides else ""


class Meet(Step, do="meet", menu="find_person"):
    name: Annotated[str, Words("Their name")]
    people: Annotated[str, among(PEOPLES)]
    calling: Annotated[str, Words("Their trade")]
    pronouns: Annotated[Pronouns, among(get_args(Pronouns))]
    manner: Annotated[str, Words("How they talk")]

    @property
    def found(self) -> str:
        """For when no request is left to tell it. Their calling shows that this is the one who was sought."""
        named_for_it = self.calling.lower() in self.name.lower()
        return f"You find {self.name}{'' if named_for_it else f' ({self.calling})'} here."

    def take(self, run: Run) -> Done:
        progress = Progress(run.state)
        if meant(progress, self.name):
            return Talk.of(to=self.name).take(run)
        keeper = meant(progress, self.calling) or meant(progress, self.people)
        # Before arriving, the model could not know who keeps the place.
        if self.arrived and keeper and keeper.id in progress.free_ids(progress.site.people):
            return Done(Cue((direction("told.meet", who=keeper.name),)))
        who = bring_on(run, self.name, self.people, self.calling, self.pronouns, self.manner)
        return Done(Cue((direction("told.meet", who=run.state.name(who)),)))


class AskOracle(Step, do="oracle", menu="wonder"):
    question: Annotated[str, Words("A yes-or-no question")]
    likelihood: Annotated[str, among(LIKELIHOODS)]

    def take(self, run: Run) -> Done:
        # The dice go with what was typed, so that asking the model again cannot fish for another answer.
        run.play(Consult(self.question, self.likelihood, self.typed), Throw())
        answer = next(each.result for each in reversed(run.events) if isinstance(each, Rolled))
        return Done(Cue(news=(direction("told.oracle", question=self.question, answer=ANSWERS[answer]),)))


class NewCampaign(Step, do="new_campaign", menu="new_campaign"):
    """It plays nothing: a campaign is drawn up from the typed line, for the player to accept."""

    def take(self, run: Run) -> Done:
        return Done()
