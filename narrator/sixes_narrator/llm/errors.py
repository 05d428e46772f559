"""Why a request failed, in a sentence of our own. A provider's words may quote the key, so they are only read."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from sixes_narrator.llm.settings import Settings

DECLINED = "The model declined to write this: reword the stakes, or pick another model in Settings."
BROKE_OFF = "The reply from {host} broke off or made no sense: check the server and its address, then try again."

_NO_CREDIT = "The account at {host} is out of credit: top it up, or pick another server in Settings."
_WRONG_KEY = "The server at {host} refused the key: enter a working one in Settings."
_NO_MODEL = "The server at {host} has no such model or address: check both in Settings."

# Providers disagree on the status for each of these, so their words count first.
_BY_WORDS = {
    r"insufficient_quota|credit balance|insufficient (?:credits|balance)": _NO_CREDIT,
    r"invalid.api.key|api.key.(?:not valid|invalid|expired)|valid api key|invalid x-api-key": _WRONG_KEY,
    r"context.(?:length|size|window)|prompt is too long": (
        "The prompt is too long for this model: lower the context size in Settings, or raise it on the server."
    ),
    r"content.(?:filter|policy)|moderation|flagged": DECLINED,
    r"model_not_found|not a valid model": _NO_MODEL,
    r"perday": "The account at {host} has used up today's quota: wait, or pick another server in Settings.",
    r"more system memory|out of memory": "The model does not fit in the memory at {host}: pick a smaller one.",
}
_BY_STATUS = {
    401: _WRONG_KEY,
    402: _NO_CREDIT,
    403: "The server at {host} does not allow this key that model: check both in Settings.",
    404: _NO_MODEL,
    413: "The request is over the account's token limit at {host}: lower the context size in Settings.",
    429: "The server at {host} is limiting this account's requests: wait a while, or pick another in Settings.",
}
_BY_HUNDREDS = {
    3: "The server at {host} has moved: enter its new address in Settings.",
    4: "The server at {host} refused the request: check in Settings that the model is a chat model.",
    5: "The server at {host} is in trouble: check it or wait a little, then try again.",
}
# What a server says when it will not take one of the fields that a request can do without.
_FIELD_WORDS = {
    "max_tokens": r"max_tokens.*max_completion_tokens",
    "stream_options": r"stream_options",
    "temperature": r"temperature",
    "response_format": r"response.format|json.schema|structured.output",
    "reasoning_effort": r"reasoning|think",
}


class Rejection(NamedTuple):
    """A failed request. `status` is 0 if there was none, and `words` are the provider's, in lower case."""

    status: int = 0
    words: str = ""
    retry_after: float | None = None
    unreachable: bool = False

    @property
    def _cause(self) -> str:
        return next((sentence for cue, sentence in _BY_WORDS.items() if re.search(cue, self.words)), "")

    @property
    def is_passing(self) -> bool:
        """Whether the server is only busy, or still loading its model."""
        return self.status in (429, 502, 503, 529) and not self._cause

    @property
    def is_unexplained(self) -> bool:
        return self.status in (400, 422) and not self._cause

    def refused_field(self, sent: list[str]) -> str | None:
        if self.status not in (400, 404, 422, 500) or self._cause:
            return None
        return next(
            (name for name, cue in _FIELD_WORDS.items() if name in sent and re.search(cue, self.words)), None
        )

    def sentence(self, settings: Settings) -> str:
        sentence = self._cause or _BY_STATUS.get(self.status) or _BY_HUNDREDS.get(self.status // 100, BROKE_OFF)
        if self.unreachable:
            sentence = "Nothing answers at {host}: start the model's server, or check its address in Settings."
        elif sentence == _WRONG_KEY and not settings.key:
            sentence = "The server at {host} wants a key: enter one in Settings."
        return sentence.format(host=urlsplit(settings.base_url).netloc)
