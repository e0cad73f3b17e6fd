"""The menu, and the small screens behind it."""

from functools import partial

from markupsafe import Markup

from companion.phones.html import blocks
from companion.phones.pages.mending import log
from companion.phones.pages.new_match import NewMatch
from companion.phones.pages.page import Page, Part, box, card, words
from companion.phones.pages.player import corrections, player
from companion.phones.pages.seats import phones


def rules(page: Page, number: int | None = None) -> Markup:
    topics, phase = page.seen.game.rules, page.seen.prompt.phase
    if number is None:
        number = next((at for at, it in enumerate(topics) if phase and it.phase == phase), 0)
    tabs = (
        page.link(it.title, partial(rules, number=at), style="switch", on=at == number)
        for at, it in enumerate(topics)
    )
    body = [
        card(topics[number].title, map(words, topics[number].points)),
        box("grid", tabs, "Topics"),
        words("A summary. Your rulebook has the last word.", "small"),
    ]
    return page.frame(f"{page.seen.game.title}: rules", body)


def next_match(page: Page) -> list[Part]:
    """With a window, the host starts matches there."""
    open_match, table = page.host.open_match, page.table
    if open_match is None:
        return []
    return [
        page.button("Rematch", lambda: open_match(table.rematch()), icon="replay"),
        page.link("New match", NewMatch(table.game, table.setup.players), style="primary"),
    ]


def menu(page: Page) -> Markup:
    seen, guest, whole = page.seen, page.guest, page.seen.viewer is None
    seat = seen.prompt.turn or 0 if seen.viewer is None else seen.viewer
    other = "light" if (guest.theme or page.situation.theme) == "dark" else "dark"
    recolour = partial(setattr, guest, "theme", other)
    leave = partial(page.guests.place, guest, None)
    screens = [
        page.link("Log", log, icon="format-list-bulleted"),
        page.link("Record", partial(player, seat=seat), icon="account"),
        page.link("Correct", partial(corrections, seat=seat), icon="pencil"),
        page.link("Rules", rules, icon="book-open-variant") if seen.game.rules else None,
        page.link("Phones", phones, icon="cellphone") if whole and page.host.open_match else None,
        page.button(f"{other.capitalize()} theme", recolour, icon="theme-light-dark"),
        page.button("Take a seat" if whole else "Give up this seat", leave, "stand", icon="seat"),
    ]
    offers = (*(seen.table_offers(None) if whole else ()), *seen.deeds(None))
    changes = card("This match. Undo takes any of these back.", [page.tiles(offers)])
    return page.frame("Menu", [changes, card("", [box("grid", screens)])])


def blocked(page: Page) -> Markup:
    """A refusal that has a way through."""
    refusal = page.guest.blocked
    assert refusal is not None
    go = page.button(refusal.label, refusal.go, "through", page.moment, style="primary")
    buttons = box("bar", [page.button("Never mind", lambda: None, "back"), go])
    body = card("", [blocks.title(str(refusal))])
    return page.whole("sheet", blocks.heading("Not as it stands"), body, buttons, news=str(refusal))
