"""Which model narrates and how, from the settings page and the usual environment variables."""

import os
import re
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sixes_narrator.llm.files import SettingsError, read_object, write_object
from sixes_narrator.llm.providers import OPENAI_URL, Provider, provider_at

STYLES = {
    "picaresque": "Dry, formal and picaresque. Understate; let a telling detail do the work.",
    "saga": "Grave and spare, like an old saga. Short words, and no jokes.",
    "swashbuckling": "Quick, bright and theatrical, with flourishes and ready wit.",
    "grim": "Hard and close. Weather, weariness and quiet menace.",
    "plain": "Plain and clear, in everyday words that are easy to read aloud.",
}
LENGTHS = {"short": 12, "medium": 22, "long": 50}  # The most words of speech that a turn is asked for.
SMALLEST_CONTEXT = 2048

# Settings of release 0.1.0 that no longer mean anything. A file that holds them still loads.
_RETIRED = ("latitude", "decision_seconds", "deadline_seconds")


class _Key(str):
    """A key that knows its endpoint, so that copying settings to a new address leaves it behind."""

    endpoint = ""

    def __repr__(self) -> str:
        return "'…'" if self else "''"


@dataclass(frozen=True)
class Settings:
    """Values are tidied and checked on construction, which raises `SettingsError`.

    `replace(settings, base_url=...)` drops the key unless a new one is given with it. `wait_seconds` bounds one
    request. An empty `model`, and a `context_tokens` of 0, become what is usual for the provider.
    """

    base_url: str = OPENAI_URL
    model: str = ""
    key: str = field(default="", repr=False)
    use_model: bool = True
    style: str = "picaresque"
    length: str = "medium"
    avoid: tuple[str, ...] = ()
    language: str = "English"
    wait_seconds: float = 300.0
    context_tokens: int = 0

    def __post_init__(self) -> None:
        self._check()
        url = endpoint(self.base_url)
        stray = isinstance(self.key, _Key) and self.key.endpoint != url
        key = _Key("" if stray else self.key.strip())
        key.endpoint = url
        if not (key.isascii() and key.isprintable()):
            raise SettingsError("The key holds a character that no key has: copy and paste it again.")
        tidy = {
            "base_url": url,
            "key": key,
            "model": self.model.strip() or provider_at(url).model,
            "language": " ".join(self.language.split()) or "English",
            "context_tokens": self.context_tokens or provider_at(url).context_tokens,
            "avoid": tuple(subject.strip() for subject in self.avoid if subject.strip()),
        }
        for name, value in tidy.items():
            object.__setattr__(self, name, value)

    def _check(self) -> None:
        for name in ("base_url", "model", "key", "language"):
            _require(isinstance(getattr(self, name), str), name, "text")
        _require(isinstance(self.use_model, bool), "use_model", "true or false")
        subjects = isinstance(self.avoid, tuple | list) and all(isinstance(s, str) for s in self.avoid)
        _require(subjects, "avoid", "a list of subjects")
        for name, choices in (("style", STYLES), ("length", LENGTHS)):
            _require(getattr(self, name) in tuple(choices), name, f"one of {', '.join(choices)}")
        seconds, tokens = self.wait_seconds, self.context_tokens
        _require(type(seconds) in (int, float) and 0 < seconds <= 3600, "wait_seconds", "above 0 and at most 3600")
        roomy = type(tokens) is int and (tokens == 0 or tokens >= SMALLEST_CONTEXT)
        _require(roomy, "context_tokens", f"a whole number from {SMALLEST_CONTEXT} up")

    @property
    def provider(self) -> Provider:
        return provider_at(self.base_url)

    @property
    def in_english(self) -> bool:
        return "english" in self.language.casefold()

    @property
    def missing(self) -> str:
        """One sentence on what stops a model from being used, or empty."""
        if not self.use_model:
            return "The model is switched off: switch it on in Settings."
        if self.provider.variable and not self.key:
            return f"{self.provider.name} needs a key: enter one in Settings, or set {self.provider.variable}."
        if not self.model:
            return "No model is named for this server: pick one in Settings, or set SIXES_MODEL."
        return ""

    @property
    def ready(self) -> bool:
        """Whether a model is configured and switched on."""
        return not self.missing


def _require(holds: bool, name: str, expected: str) -> None:
    if not holds:
        raise SettingsError(f"The setting {name} must be {expected}.")


def endpoint(typed: str) -> str:
    """One spelling for a server's address, however it was typed or pasted. Empty means OpenAI."""
    typed = typed.strip() or OPENAI_URL
    wrong = SettingsError(
        "The server address must look like http://localhost:11434/v1, with no password or key in it."
    )
    try:
        parts = urlsplit(typed)
        host, port = parts.hostname, parts.port
    except ValueError:
        raise wrong from None
    if parts.scheme not in ("http", "https") or not host or "@" in parts.netloc or " " in typed:
        raise wrong
    if not re.fullmatch(r"(api-version=[\w.-]+)?", parts.query):  # Azure's. Any other may hold a key.
        raise wrong
    netloc = parts.netloc.lower()
    if port == {"http": 80, "https": 443}[parts.scheme]:
        netloc = netloc.rpartition(":")[0]
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{netloc}{path or '/v1'}{parts.query and '?'}{parts.query}"


def environment_endpoint() -> str:
    """The one endpoint that the environment's key, organisation and project belong to."""
    try:
        return endpoint(os.environ.get("OPENAI_BASE_URL", ""))
    except SettingsError as error:
        raise SettingsError(f"OPENAI_BASE_URL is wrong. {error}") from None


def _environment() -> dict[str, str]:
    url = environment_endpoint() if os.environ.get("OPENAI_BASE_URL", "").strip() else ""
    return {"base_url": url, "model": os.environ.get("SIXES_MODEL", "").strip()}


def key_variable(url: str) -> str:
    """The environment variable that holds a key for this endpoint, if any does."""
    own = provider_at(url).variable if url != OPENAI_URL else ""
    names = (own, "OPENAI_API_KEY" if url == environment_endpoint() else "")
    return next((name for name in names if os.environ.get(name, "").strip()), "")


def _environment_key(url: str) -> str:
    return os.environ.get(key_variable(url), "").strip()


def load_settings(home: Path) -> Settings:
    """The saved settings under the environment's. Raises `SettingsError` for a damaged file.

    Where the page and a variable disagree, the later word holds: the page's, until the variable changes.
    """
    path = home / "settings.json"
    saved = {name: value for name, value in read_object(path).items() if name not in _RETIRED}
    then = saved.pop("environment", {})
    known = {item.name for item in fields(Settings)} - {"key"}
    try:
        if unknown := sorted(saved.keys() - known):
            raise SettingsError(f"There is no setting called {unknown[0]}.")
        _require(isinstance(then, dict), "environment", "an object")
        settings = Settings(**saved)
    except SettingsError as error:
        raise SettingsError(f"{path} is damaged: mend or delete it. {error}") from None
    now = _environment()
    url, model = (
        now[name] if now[name] and (now[name] != then.get(name) or not saved.get(name)) else saved.get(name, "")
        for name in ("base_url", "model")
    )
    tokens = (
        saved.get("context_tokens", 0) if endpoint(url) == settings.base_url or not saved.get("base_url") else 0
    )
    return with_known_key(home, replace(settings, base_url=url, model=model, context_tokens=tokens))


def with_known_key(home: Path, settings: Settings) -> Settings:
    """`settings`, given the remembered or the environment's key for its endpoint if it has none."""
    url = settings.base_url
    return replace(settings, key=settings.key or _typed_keys(home).get(url) or _environment_key(url))


def save_settings(home: Path, settings: Settings) -> None:
    """Remember `settings`. What came from the environment is not copied, and an empty key forgets none."""
    if settings.key and settings.key != _environment_key(settings.base_url):
        write_object(home / "keys.json", _typed_keys(home) | {settings.base_url: str(settings.key)})
    elif settings.key:
        forget_key(home, settings.base_url)
    now = _environment()
    saved: dict[str, Any] = {f.name: getattr(settings, f.name) for f in fields(settings) if f.name != "key"}
    saved |= {name: "" for name in now if saved[name] == now[name]}
    write_object(home / "settings.json", saved | {"environment": now})


def forget_key(home: Path, base_url: str) -> None:
    keys = _typed_keys(home)
    if keys.pop(endpoint(base_url), None) is not None:
        write_object(home / "keys.json", keys)


def _typed_keys(home: Path) -> dict[str, str]:
    path = home / "keys.json"
    keys = read_object(path)
    if not all(isinstance(key, str) for key in keys.values()):
        raise SettingsError(f"{path} is damaged: delete it, and enter the key again.")
    return keys
