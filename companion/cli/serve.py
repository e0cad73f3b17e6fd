"""Hosts a match for phones and tablets, with no window."""

import signal
from contextlib import closing
from typing import TYPE_CHECKING

import click

from companion.cli.shared import GAME, as_json, game_options, print_json, unnamed_setup
from companion.engine import Match, Refusal
from companion.engine.entered import is_entered
from companion.games import GAMES
from companion.phones.links import EVERY_ADDRESS, Listen
from companion.storage.database import claim, data_folder
from companion.storage.store import Store, new_record

if TYPE_CHECKING:
    from companion.phones.service import Phones

LAST_PORT = 65534  # the camera takes the next


def _listen(_context: object, _option: object, text: str | None) -> Listen:
    if text is None:
        return Listen()
    host, colon, port = text.rpartition(":")
    if not (colon and port.isdecimal() and len(port) < 6 and int(port) <= LAST_PORT):
        raise click.BadParameter(f"write it as HOST:PORT, with a port from 0 to {LAST_PORT}")
    if ":" in host:
        raise click.BadParameter("the host is an IPv4 address or a name")
    return Listen(host or EVERY_ADDRESS, int(port))


def _announce(phones: "Phones") -> None:
    import segno

    links, others = phones.links(), phones.addresses()[1:]
    segno.make_qr(links.join).terminal(compact=True)
    click.echo(f"Seats and the whole table  {links.join}")
    click.echo(f"Scoreboard                 {links.scoreboard}")
    click.echo(f"Dice camera                {links.photographs}")
    if others:
        click.echo(f"Other addresses: {', '.join(f'{it.number} ({it.adapter})' for it in others)}")
    click.echo("\n  ".join(["If nobody connects:", *phones.advice()]))
    click.echo("Ctrl+C stops it. Every move is saved.")


def _last_played(store: Store) -> str | None:
    latest_first = sorted(store.summaries(), key=lambda it: -it.updated)
    return next((it.id for it in latest_first if not is_entered(store.head(it.id).setup)), None)


@click.command()
@click.argument("game", type=GAME, required=False)
@click.option("--players", type=int, help="The game's most, if not given.")
@game_options
@click.option("--listen", metavar="HOST:PORT", callback=_listen, help="Port 0 picks a free one.")
@click.option("--new-link", is_flag=True, help="Shut out everyone who has the old links.")
@click.option("--speak", is_flag=True, help="Say the rolls, payouts and scores aloud.")
@as_json
@click.pass_context
def serve(
    context: click.Context,
    game: str | None,
    players: int | None,
    options: tuple[str, ...],
    listen: Listen,
    new_link: bool,
    speak: bool,
    as_json: bool,
) -> None:
    """Host a new match of GAME, or the last one, for phones and tablets."""
    from companion.phones.headless import Headless
    from companion.platforms.voice import Voice

    sensors = context.find_root().params
    if sensors["ports"]:
        raise click.UsageError("A tray or shaker needs the app's window.")
    if game is None and (players is not None or options):
        raise click.UsageError("--players and --option are for a new match: name its game.")
    voice = Voice() if speak else None
    if voice and (problem := voice.problem()):
        raise Refusal(f"This device has no voice. {problem}")
    setup = unnamed_setup(GAMES[game], options, players) if game else None
    folder = data_folder()
    with (
        claim(folder),
        closing(Store(folder)) as store,
        closing(Headless(store, GAMES, listen)) as host,
    ):
        host.voice = voice
        if setup:
            setup = GAMES[setup.game].setup(setup.players, setup.options, store.box(setup.game))
            host.open(Match(GAMES[setup.game], new_record(setup)))
        elif last := _last_played(store):
            host.resume(last)
        if new_link:
            host.phones.renew()
        if sensors["camera"]:
            host.use_camera(sensors["camera"])
        for stopping in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stopping, lambda *_: host.stop())
        if as_json:
            print_json(host.phones.links()._asdict())
        else:
            _announce(host.phones)
        host.run()


COMMANDS = (serve,)
