"""What the common providers need. A preset only fills in an endpoint's form, so that all of it can be changed."""

from dataclasses import dataclass, field
from typing import Any

_NO_THINKING = {"enable_thinking": False}
# A stream can be stopped when a small model starts to repeat itself.
_LOCAL: dict[str, Any] = {"stream": True}


@dataclass(frozen=True)
class Provider:
    base_url: str
    extra_parameters: dict[str, Any] = field(default_factory=dict)


PROVIDERS = {
    "DashScope (Beijing)": Provider("https://dashscope.aliyuncs.com/compatible-mode/v1", _NO_THINKING),
    "DashScope (Singapore)": Provider("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", _NO_THINKING),
    "DeepSeek": Provider("https://api.deepseek.com/v1"),
    "Gemini": Provider("https://generativelanguage.googleapis.com/v1beta/openai", {"reasoning_effort": "low"}),
    "OpenAI": Provider("https://api.openai.com/v1"),
    "llama.cpp": Provider("http://localhost:8080/v1", _LOCAL | {"chat_template_kwargs": _NO_THINKING}),
    "Ollama": Provider("http://localhost:11434/v1", _LOCAL),
    # vLLM's usual port is Stepmark's own, so its address must be typed.
    "vLLM": Provider("", _LOCAL | {"chat_template_kwargs": _NO_THINKING}),
}
