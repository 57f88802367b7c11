"""What several commands take."""

from typing import Annotated

from platformdirs import user_data_path
from typer import Option

Database = Annotated[
    str | None,
    Option(envvar="STRAIGHTFACE_DATABASE", help="A file or a postgresql:// URL.", show_default="your data folder"),
]


def usual_database() -> str:
    return str(user_data_path("straightface", appauthor=False) / "straightface.db")
