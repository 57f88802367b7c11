"""Text for a terminal whose colours are unknown, and which would obey any control character."""

import io

import segno
import typer

WHITE, BLACK = 231, 16  # of the 256 colours; themes change only the first sixteen


def qr_code(link: str) -> str:
    """The blocks are the code's light parts, so they bring their own colours."""
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    return "\n".join(typer.style(line, fg=WHITE, bg=BLACK) for line in drawing.getvalue().splitlines())


def harmless(text: str) -> str:
    """Somebody else's text, with whatever is not printable spelled out."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
