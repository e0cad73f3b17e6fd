"""Picking a seat, and for a host with no window, freeing one."""

from functools import partial

from markupsafe import Markup

from companion.phones.html import blocks
from companion.phones.pages.page import Page, box, card, words


def waiting(page: Page) -> Markup:
    how = "This page goes on by itself when one is opened."
    body = box("middle", [blocks.title("Waiting for a match"), words(how, "small centre")])
    return page.whole("sheet", blocks.heading("Tabletop Companion"), body, title="Waiting")


def pick_seat(page: Page) -> Markup:
    setup, sit, buttons = page.seen.setup, partial(page.guests.place, page.guest), []
    for seat in setup.order or setup.seats:
        player, taken = setup.players[seat], page.guests.holder(seat) is not None
        looks = {"style": "off", "detail": "On another phone"} if taken else {}
        buttons.append(
            page.button(
                player.name, partial(sit, seat), f"seat {seat}", player=player.colour, **looks
            )
        )
    whole = page.button(
        "The whole table",
        partial(sit, "table"),
        "seat table",
        icon="tablet",
        detail="For a tablet that all share",
        style="quiet",
    )
    body = box("middle seats", [blocks.title("Which is your seat?"), box("grid", buttons), whole])
    return page.whole("sheet", blocks.heading(page.seen.game.title), body, title="Pick a seat")


def phones(page: Page) -> Markup:
    lines = []
    for seat, player in enumerate(page.seen.setup.players):
        holder = page.guests.holder(seat)
        free = holder and page.button("Free", partial(page.guests.free, seat), f"free {seat}")
        lines.append(
            blocks.line(player.name, page.guests.state(seat), free or "", player=player.colour)
        )
    return page.frame("Phones", [card("A seat that is freed can be taken by any phone", lines)])
