"""The Council's vote: on real cards, or in secret on the tablet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from companion.engine import (
    Blank,
    Choice,
    Number,
    Offer,
    Option,
    Place,
    Prompt,
    Row,
    Rows,
    Seat,
    Spread,
    Values,
)
from companion.engine.words import listed
from companion.games.colonies.cards import motion_lines
from companion.games.colonies.clerk import Clerk, Decision, answering, correcting
from companion.games.colonies.deck import NextCard
from companion.games.colonies.effects import Consequence
from companion.games.colonies.pieces import COLOURS, INFLUENCE, amounts
from companion.games.colonies.rewards import Claim
from companion.games.colonies.state import SUPPLY, Ballot, GuildOffer, State
from companion.games.colonies.stocks import giving_blank, only_way, resource_piles

MOST_SPENT = 99  # where the stocks lie on the table, uncounted
SIDES = (Option(True, "Yes"), Option(False, "No"))


class Tally(NamedTuple):
    """Each player's side and votes, by seat."""

    sides: tuple[bool, ...]
    votes: tuple[int, ...]

    def total(self, yes: bool) -> int:
        return sum(votes for side, votes in zip(*self, strict=True) if side == yes)

    def most_yes(self, order: Sequence[Seat]) -> tuple[Seat, ...]:
        ayes = [seat for seat in order if self.sides[seat]]
        return tuple(seat for seat in ayes if self.votes[seat] == max(self.votes[s] for s in ayes))

    def fewest(self, order: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(seat for seat in order if self.votes[seat] == min(self.votes))


def _carry(clerk: Clerk, tally: Tally, yes: bool) -> str:
    """Queues the card's effects, and returns whom the vote singles out."""
    state, card = clerk.state, clerk.state.card
    clerk.reach(f"{state.seen[-1]} {'yes' if yes else 'no'}")
    seats = tally.most_yes(state.order) if yes else tally.fewest(state.order)
    if yes:
        clerk.push(*(Claim(seat, card) for seat in seats), NextCard())
    else:
        for_all = (Consequence(effect, card) for effect in card.everyone)
        clerk.push(*for_all, Consequence(card.fewest, card, seats), NextCard(busy=True))
    return f"{'Most yes' if yes else 'Fewest'}: {listed(map(state.name, seats))}."


def _count(clerk: Clerk, sides: Sequence[bool], spent: Sequence[int]) -> str:
    state = clerk.state
    votes = (levels[INFLUENCE] + extra for levels, extra in zip(state.levels, spent, strict=True))
    tally = Tally(tuple(sides), tuple(votes))
    ayes, noes = tally.total(True), tally.total(False)
    lists = []
    for side, word, *_ in SIDES:
        cast = (f"{state.name(s)} {tally.votes[s]}" for s in state.order if sides[s] == side)
        lists.append(f"{word}: {', '.join(cast) or 'nobody'}.")
    if ayes == noes:
        clerk.push(Tie(tally))
        result = f"Tied at {ayes}"
    else:
        lists.append(_carry(clerk, tally, ayes > noes))
        result = f"{'Yes' if ayes > noes else 'No'} wins, {max(ayes, noes)} to {min(ayes, noes)}"
    clerk.tell(f"{result}. {' '.join(lists)}")
    return f"{state.card.name}: {result.lower()}"


def _count_ballots(clerk: Clerk, ballots: Sequence[Ballot]) -> str:
    """`ballots` are by seat. Only now do the stocks, which are public, show what was spent."""
    state = clerk.state
    paid = [clerk.move_all(b.spent, seat, SUPPLY, "votes") for seat, b in enumerate(ballots)]
    headline = _count(clerk, [ballot.yes for ballot in ballots], list(map(sum, paid)))
    if spent := [f"{state.name(s)} {amounts(paid[s])}" for s in state.order if any(paid[s])]:
        clerk.tell(f"Spent: {'; '.join(spent)}")
    return headline


def _spent_key(state: State, seat: Seat) -> str:
    return f"spent_by_{COLOURS[state.planets[seat]]}"


def _vote_blanks(state: State, values: Values) -> Iterator[Blank]:
    def row(seat: Seat) -> Row:
        most = sum(state.stock(seat)) if state.keeps_books else MOST_SPENT
        side = Choice("yes", f"Influence {state.levels[seat][INFLUENCE]}", SIDES)
        return Row(state.name(seat), (side, Number("spent", "spent", 0, most, usual=1)), seat)

    yield Rows("votes", state.card.name, tuple(map(row, state.setup.seats)))
    for seat, (_, count) in enumerate(values["votes"] if state.keeps_books else ()):
        if only_way(state.stock(seat), count) is None:
            label = f"What did {state.name(seat)} spend?"
            yield giving_blank(_spent_key(state, seat), label, state.stock(seat), count)


def _open_vote(clerk: Clerk, values: Values) -> str:
    state, rows = clerk.state, values["votes"]
    if not state.keeps_books:
        return _count(clerk, [yes for yes, _ in rows], [count for _, count in rows])
    ballots = [
        Ballot(yes, only_way(state.stock(seat), count) or values[_spent_key(state, seat)])
        for seat, (yes, count) in enumerate(rows)
    ]
    return _count_ballots(clerk, ballots)


def _ballot_blanks(state: State, seat: Seat, _: Values) -> Iterator[Blank]:
    yield Choice("yes", state.card.name, SIDES, hint=motion_lines(state.card), secret=True)
    if any(stock := state.stock(seat)):
        hint = f"Influence gives you {state.levels[seat][INFLUENCE]}. Each resource adds a vote."
        piles = resource_piles(stock, stock)
        yield Spread("spent", "Spend any resources?", piles, sum(stock), hint=hint, usual=1)


def _cast(seat: Seat, clerk: Clerk, values: Values) -> str:
    ballot = Ballot(values["yes"], values.get("spent", (0,) * 5))
    clerk.update(ballots=(*clerk.state.ballots, ballot))
    return f"{clerk.state.name(seat)} voted in secret"


def _open_ballots(clerk: Clerk, _: Values) -> str:
    by_seat = dict(zip(clerk.state.order, clerk.state.ballots, strict=True))
    clerk.update(ballots=())
    return _count_ballots(clerk, [by_seat[seat] for seat in clerk.state.setup.seats])


def _secret_offer(state: State, seat: Seat, place: Place) -> GuildOffer:
    cast, blanks = correcting(state, partial(_cast, seat)), partial(_ballot_blanks, state, seat)
    return Offer(
        "secret_vote", seat, "Vote in secret", cast, blanks=blanks, place=place, weight=0.3
    )


@dataclass(frozen=True)
class Vote(Decision):
    phase = "Event"

    def ask(self, state: State) -> Prompt[State]:
        title, waiting = state.card.name, state.order[len(state.ballots) :]
        if not waiting:
            count = answering(state, _open_ballots)
            offer = Offer("count_votes", None, "Count the votes", count, place=Place.PRIMARY)
            return self.prompt(state, title, [offer], hint="Put the tablet where all can see it.")
        if state.ballots:
            offer = _secret_offer(state, waiting[0], Place.PRIMARY)
            return self.prompt(state, title, [offer], waiting[0])
        vote, blanks = answering(state, _open_vote), partial(_vote_blanks, state)
        offers = [Offer("vote", None, "Vote", vote, blanks=blanks, place=Place.PRIMARY)]
        if state.keeps_books:
            offers.append(_secret_offer(state, state.first, Place.SECONDARY))
        return self.prompt(state, title, offers)


@dataclass(frozen=True)
class Tie(Decision):
    tally: Tally
    phase = "Event"

    def _decide(self, clerk: Clerk, values: Values) -> str:
        state, side = clerk.state, "yes" if values["yes"] else "no"
        singled_out = _carry(clerk, self.tally, values["yes"])
        clerk.tell(f"breaks the tie: {side} wins. {singled_out}", state.first)
        return f"{state.card.name}: {state.name(state.first)} decided {side}"

    def ask(self, state: State) -> Prompt[State]:
        title, decide = f"{state.name(state.first)} breaks the tie", answering(state, self._decide)
        blanks = (Choice("yes", title, SIDES),)
        offer = Offer("break_tie", state.first, title, decide, blanks=blanks, place=Place.PRIMARY)
        return self.prompt(state, title, [offer], state.first)
