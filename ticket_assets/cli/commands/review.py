"""`ticket-assets review`."""

from pathlib import Path
from typing import Annotated

import typer

from ticket_assets.cli.common import ConfigOption

app = typer.Typer()
review = typer.Typer(no_args_is_help=True, help="Decide which account an organization, requester or domain belongs to.")
app.add_typer(review, name="review")

SourceArgument = Annotated[str, typer.Argument(help="The source's name.")]
IdArgument = Annotated[str, typer.Argument(help="The organization's or requester's id, or a domain.")]
ProposedArgument = Annotated[str | None, typer.Argument(help="The account's id. Default: the queue's one proposal.")]
TypeOption = Annotated[str | None, typer.Option("--type", help="organization, requester or domain, if in doubt.")]
ByOption = Annotated[str | None, typer.Option("--by", help="Who decided. Default: your login name.")]


@review.command("list")
def list_(
    csv: Annotated[bool, typer.Option("--csv", help="Print all of it as CSV, to fill in and `review apply`.")] = False,
    limit: Annotated[int, typer.Option(min=1, help="How many rows to show without --csv.")] = 25,
    config: ConfigOption = None,
) -> None:
    """Show the queue, with the decisions that would resolve the most tickets first."""
    from ticket_assets.cli.reviewing import show_queue

    show_queue(config, as_csv=csv, limit=limit)


@review.command()
def search(
    text: Annotated[str, typer.Argument(help="Part of an account's name, id or domain.")],
    limit: Annotated[int, typer.Option(min=1, help="How many accounts to show.")] = 25,
    config: ConfigOption = None,
) -> None:
    """Find an account's id, even if nothing has been published yet."""
    from ticket_assets.cli.reviewing import search_accounts

    search_accounts(config, text, limit)


@review.command()
def approve(
    source: SourceArgument,
    source_id: IdArgument,
    account: ProposedArgument = None,
    entity_type: TypeOption = None,
    by: ByOption = None,
    config: ConfigOption = None,
) -> None:
    """Accept a match by name."""
    from ticket_assets.cli.reviewing import decide

    decide(config, "approve", (source, entity_type, source_id), account, by)


@review.command()
def reject(
    source: SourceArgument,
    source_id: IdArgument,
    account: ProposedArgument = None,
    entity_type: TypeOption = None,
    by: ByOption = None,
    config: ConfigOption = None,
) -> None:
    """Refuse a pair, so that it is never matched or proposed again."""
    from ticket_assets.cli.reviewing import decide

    decide(config, "reject", (source, entity_type, source_id), account, by)


@review.command()
def link(
    source: SourceArgument,
    source_id: IdArgument,
    account: Annotated[str, typer.Argument(help="The account's or Planhat company's id.")],
    entity_type: TypeOption = None,
    by: ByOption = None,
    config: ConfigOption = None,
) -> None:
    """Tie it to an account, whatever the other evidence says. A domain counts as one that the account lists."""
    from ticket_assets.cli.reviewing import decide

    decide(config, "link", (source, entity_type, source_id), account, by)


@review.command()
def ignore(
    source: SourceArgument,
    source_id: IdArgument,
    undo: Annotated[bool, typer.Option("--undo", help="Take an earlier ignore back.")] = False,
    entity_type: TypeOption = None,
    by: ByOption = None,
    config: ConfigOption = None,
) -> None:
    """Mark it as not a customer. Its tickets with no account stay in the facts, and leave the match rate."""
    from ticket_assets.cli.reviewing import decide

    decide(config, "unignore" if undo else "ignore", (source, entity_type, source_id), None, by)


@review.command()
def apply(
    file: Annotated[Path, typer.Argument(help="The output of `review list --csv`, with `decision` filled in.")],
    by: ByOption = None,
    config: ConfigOption = None,
) -> None:
    """Record every decision in a filled-in queue."""
    from ticket_assets.cli.reviewing import apply_sheet

    apply_sheet(config, file, by)
