"""The servers that Settings offers by name."""

from typing import NamedTuple

OPENAI_URL = "https://api.openai.com/v1"
ANTHROPIC_URL = "https://api.anthropic.com/v1"

# The least that a local server starts with, and far less than any hosted model has.
_LOCAL_CONTEXT, _HOSTED_CONTEXT = 4096, 32_768


class Provider(NamedTuple):
    """A hosted one has a `model` to start with, and the environment `variable` in which its key is usually kept."""

    name: str
    url: str
    model: str = ""
    variable: str = ""

    @property
    def context_tokens(self) -> int:
        return _HOSTED_CONTEXT if self.variable else _LOCAL_CONTEXT


PROVIDERS = (
    Provider("OpenAI", OPENAI_URL, "gpt-6-luna", "OPENAI_API_KEY"),
    Provider("OpenRouter", "https://openrouter.ai/api/v1", "~anthropic/claude-haiku-latest", "OPENROUTER_API_KEY"),
    Provider("Anthropic", ANTHROPIC_URL, "claude-haiku-5-5", "ANTHROPIC_API_KEY"),
    Provider(
        "Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "gemini-flash-latest", "GEMINI_API_KEY"
    ),
    Provider("Ollama", "http://localhost:11434/v1"),
    Provider("LM Studio", "http://localhost:1234/v1"),
    Provider("llama.cpp", "http://localhost:8080/v1"),
)


def provider_at(url: str) -> Provider:
    """The provider at this address, which has no name if it is not one of ours."""
    return next((each for each in PROVIDERS if each.url == url), Provider("", url))
