"""`ticket-assets erase`."""

from typing import Annotated

import typer

from ticket_assets.cli.common import ConfigOption

app = typer.Typer()


@app.command()
def erase(
    email: Annotated[str, typer.Option(metavar="ADDRESS", help="The person's e-mail address.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    config: ConfigOption = None,
) -> None:
    """Remove a person's identity and text for good, and keep their tickets' figures."""
    from ticket_assets.config.load import load_settings

    settings = load_settings(config)

    from ticket_assets.cli.erasing import erase_person

    erase_person(settings, email, ask=not yes)
