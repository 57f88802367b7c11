"""What several commands take."""

import os
import re
from contextlib import suppress
from typing import Annotated

from platformdirs import user_data_path
from typer import BadParameter, Option
from yarl import URL

from straightface.bots.model import Endpoint

MODEL_KEY = "STRAIGHTFACE_MODEL_KEY"  # it is no flag, as the list of processes would show it

Database = Annotated[
    str | None,
    Option(envvar="STRAIGHTFACE_DATABASE", help="A file or a postgresql:// URL.", show_default="your data folder"),
]
ModelUrl = Annotated[
    str | None,
    Option(
        envvar="STRAIGHTFACE_MODEL_URL",
        help=f"An OpenAI-compatible server, such as http://localhost:11434/v1. Its key, if any, goes in {MODEL_KEY}.",
    ),
]
ModelTimeout = Annotated[
    float, Option(envvar="STRAIGHTFACE_MODEL_TIMEOUT", min=0.1, max=600, help="Seconds that a model has for one try.")
]


def usual_database() -> str:
    return str(user_data_path("straightface", appauthor=False) / "straightface.db")


def endpoint_at(url: str | None, seconds: float) -> Endpoint | None:
    if not url:
        return None
    key = os.environ.get(MODEL_KEY, "").strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise BadParameter("a key has only ASCII letters, digits and signs", param_hint=MODEL_KEY)
    with suppress(ValueError):
        parsed = URL(url.strip())
        is_plain = not (parsed.user or parsed.password or parsed.query or parsed.fragment)
        if parsed.scheme in ("http", "https") and parsed.host and is_plain:
            return Endpoint(str(parsed.with_path("/v1") if parsed.path == "/" else parsed), key, seconds)
    message = f"it must look like http://localhost:11434/v1, and a key goes in {MODEL_KEY}"
    raise BadParameter(message, param_hint="--model-url")
