"""A model's work on one typed line, as the page follows it."""

from collections.abc import Callable

from sixes.errors import Stale
from sixes.gm.with_model.telling import arriving
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.model_queue import Job
from sixes.play.records import Ref
from sixes.story.view import View
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_narrator.llm import Model


class Work:
    """It is wanted until it is `finished`, for as long as the game stays at its `revision`.

    With none, it takes the game as it finds it, so a line typed during the last one's answer follows on from that.
    `instead` says what the table does if the model fails.
    """

    def __init__(
        self,
        host: Host,
        game: Game,
        typed: str,
        do: Callable[["Work", View], None],
        instead: str,
        revision: int | None = None,
    ) -> None:
        self.game, self.typed, self.revision, self.finished = game, typed, revision, False
        self._do = do
        self._missed_at: int | None = None
        model = Model(host.settings(), host.library.home)
        self.job = Job(model, self._start, game, instead=instead, urgent=True, wanted=self._is_wanted)

    @property
    def under_way(self) -> bool:
        return not (self.job.done.is_set() or self.job.model.stopped.is_set())

    @property
    def words(self) -> str:
        """What has come of a telling so far."""
        return arriving(self.job.model)

    @property
    def missed(self) -> bool:
        """Whether it was stopped, by a click or by a move, and the player has made no move since being told."""
        if self.finished or not self.job.model.stopped.is_set():
            return False
        turn = self.game.undone_to or 0
        self._missed_at = turn if self._missed_at is None else self._missed_at
        return self._missed_at == turn

    def _is_wanted(self, job: Job[None]) -> bool:
        return self.finished or self.revision in (None, self.game.info.revision)

    def _start(self, job: Job[None]) -> None:
        self.game.refresh()
        info = self.game.info
        try:
            if self.revision not in (None, info.revision):
                raise Stale
            self.revision, job.ref = info.revision, Ref(info.head, 0)
            self._do(self, View(self.game.history, info.head, PLAYERS_WITHOUT_GM))
        except Stale:
            job.stop()
