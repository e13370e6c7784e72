"""What the common providers need. A preset only fills in an endpoint's form, so that all of it can be changed."""

from dataclasses import dataclass, field
from typing import Any

_NO_THINKING = {"enable_thinking": False}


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
    "llama.cpp": Provider("http://localhost:8080/v1", {"chat_template_kwargs": _NO_THINKING}),
    "Ollama": Provider("http://localhost:11434/v1"),
    # vLLM's usual port is Stepmark's own, so its address must be typed.
    "vLLM": Provider("", {"chat_template_kwargs": _NO_THINKING}),
}
