"""The text beside and under the board. Users' words are only ever `Text`, never markup."""

import math
from collections.abc import Iterator

from rich.text import Text

from iceflow_client.terminal.screen import palette
from iceflow_client.terminal.screen.rewind import TurningPoint
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words, dealt
from iceflow_protocol.options import Options
from iceflow_protocol.text import printable
from iceflow_protocol.view import BoardView, ChatLine, Choice, Counts, GameView, News, PlayedStep

_ROOMY = 36


def players(
    visit: Visit, game: GameView | None, past: int | None, percents: tuple[int, ...], width: int
) -> Text:
    connection, t = visit.connection, visit.words
    view, lines = connection.view, []
    places = view.places if past is None else None
    for number in sorted(range(len(view.seats)), key=lambda n: places[n] if places else n):
        seat = view.seats[number]
        deciding = game and game.decision and game.decision.seat == number
        name = Text(t.name(seat) or t("seating.empty"), f"bold {palette.LAMP}" if deciding else "")
        if seat.name and view.previous:
            name.append(f" ({seat.wins})")
        if seat.head_start:
            name.append(f" +{seat.head_start}")
        if seat.guide:
            name.append(" ✦")
        standing = t.standing(view, connection.seats, number, past) if seat.name else ""
        if width < _ROOMY and (number in view.online or view.result) and not seat.out:
            standing = ""
        name.append(f" {standing}".rstrip(), f"not bold {palette.QUIET}")
        tail = _holdings(visit, game, number) if game else Text()
        tail.pad_left(1)
        head = Text(">" if deciding else " ")
        if places:
            head = Text(f"{t(f'place.{places[number]}')} ", "bold")
            tail = tail.split(" ", include_separator=True)[1] if width < _ROOMY else tail
        name.truncate(width - tail.cell_len - head.cell_len - 2, overflow="ellipsis", pad=True)
        lines.append(Text.assemble(head, palette.seat(view, number), " ", name, tail))
    if percents:
        shares = (
            Text.assemble(palette.seat(view, number), f"{percent}%")
            for number, percent in enumerate(percents)
        )
        lines.append(Text(" ").join(shares))
    if game and not places:
        lines.append(_stock(visit, game, width))
    return Text("\n").join(lines)


def holdings(board: BoardView, game: GameView, seat: int) -> Text:
    carried = game.rucksacks[seat]
    home = sum(board.hexes[name].kind == "camp" for name in game.explorers[seat])
    text = Text.assemble(
        (f"{home}/{len(game.explorers[seat]) or 3} " if not game.setup else "", palette.QUIET),
        palette.items(carried),
    )
    return text.append("·" * (board.rucksack_size - sum(carried.values())), palette.QUIET)


def _holdings(visit: Visit, game: GameView, seat: int) -> Text:
    connection = visit.connection
    text = holdings(connection.board, game, seat)
    if (left := connection.seconds_left(seat)) is not None:
        minutes, seconds = divmod(math.ceil(left), 60)
        text.append("" if connection.view.seats[seat].level else f" {minutes}:{seconds:02}")
    return text


def _stock(visit: Visit, game: GameView, width: int) -> Text:
    t, cards = visit.words, len(visit.connection.board.cards) - len(game.discards)
    text = Text(t("terminal.stock", bag=game.bag, cards=cards) + "\n", palette.QUIET)
    for item in palette.ITEM_SIGNS:
        left = game.supply.get(item, 0)
        label = t.counts({item: left}) if width >= _ROOMY else left
        text.append_text(palette.items({item: 1})).append(f" {label}  ")
    return text


def log(visit: Visit, steps: list[PlayedStep], asides: list[tuple[int, ChatLine | News]]) -> Text:
    """Return the moves, the chat and the news together. Each aside comes with a count of steps."""
    view, t = visit.connection.view, visit.words
    entries = [
        (
            number,
            Text.assemble(
                palette.seat(view, played.seat or 0),
                " ",
                (deed, palette.QUIET),
                price(played.cost),
            ),
        )
        for number, played in list(enumerate(steps, 1))[dealt(view, steps) :][-200:]
        if (deed := t.deed(view, played, number, briefly=True))
    ]
    if dealt(view, steps):
        entries.append((0, Text(t("step.quick_start"), palette.QUIET)))
    entries += (
        (moment.step_count, Text(t.moment(view, moment), f"bold {palette.LAMP}"))
        for moment in visit.commentary.moments
        if len(steps) - 200 < moment.step_count <= len(steps)
    )
    for count, line in asides:
        if isinstance(line, News):
            entries.append((count, Text(t.news(view, line), palette.LAMP)))
            continue
        sign = Text("»")
        if line.colour is not None:
            figure = dict(palette.outfits(view)).get(line.colour, line.colour)
            sign = palette.explorer(line.colour, figure)
        said = Text.assemble(
            sign, " ", (f"{printable(line.name)}: ", f"bold {palette.AIM}"), printable(line.text)
        )
        entries.append((count, said))
    if len(steps) == view.step_count:
        awards = t.awards(view, visit.commentary.awards)
        entries += ((len(steps), Text(line, f"bold {palette.LAMP}")) for line in awards)
    return Text("\n").join(text for _, text in sorted(entries, key=lambda entry: entry[0]))


def price(cost: Counts | None) -> Text:
    return Text.assemble(" -", palette.items(cost)) if cost else Text()


def turning_point(visit: Visit, point: TurningPoint) -> Text:
    sign = palette.seat(visit.connection.view, point.seat)
    turn = visit.words("terminal.turn", turn=point.turn)
    return Text.assemble(turn, " ", sign, f" {point.before}→{point.after}%")


def label(t: Words, choice: Choice) -> Text:
    text = Text(f"{palette.ARROWS[choice.side]} " if choice.side else "").append(t.action(choice))
    for sign, counts in ((" -", choice.cost), (" +", choice.gain)):
        if counts:
            text.append(sign).append_text(palette.items(counts))
    return text


def legend(t: Words) -> Iterator[Text]:
    signs = {
        "terminal.legend.explorers": Text(" ").join(palette.explorer(n, n) for n in range(4)),
        **{f"stock.{item}": palette.items({item: 1}) for item in palette.ITEM_SIGNS},
        "terminal.legend.jagged": Text("^v<>", f"bold #ffffff on {palette.CRACK}"),
        "terminal.legend.current": Text("↓↓", palette.CURRENT),
        "terminal.legend.undertow": Text("↓2", f"bold {palette.UNDERTOW} on {palette.ICE}"),
        "terminal.legend.route": Text("123", palette.TRAIL_NUMBER),
        "hex.source": Text("~~", palette.FORK),
        "hex.camp": Text("/\\"),
        "hex.station": Text("⌂"),
    }
    for key, sign in signs.items():
        yield Text.assemble(sign, " ", t(key))


def help_card(t: Words, options: Options, *, in_a_puzzle: bool = False) -> Text:
    topics = [Text.assemble((title, "bold"), " ", text) for title, text in t.help_card(options)]
    keys = ["terminal.keys", "terminal.steps", "terminal.commands"]
    if in_a_puzzle:
        keys = ["puzzle.about", "terminal.steps", "puzzle.commands"]
    notes = [Text(t(key), palette.QUIET) for key in keys]
    return Text("\n\n").join([Text("\n").join(topics), Text("   ").join(legend(t)), *notes])
