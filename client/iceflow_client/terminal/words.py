"""A table in words: its steps, choices, hexes and players."""

from collections.abc import Iterable, Sequence

from iceflow_client.terminal.catalogue import Catalogue
from iceflow_protocol.options import Options
from iceflow_protocol.show import Award, Moment, Stakes
from iceflow_protocol.text import printable
from iceflow_protocol.view import (
    BoardView,
    Choice,
    Counts,
    GameView,
    Length,
    Merit,
    News,
    PlayedStep,
    Result,
    SeatView,
    TableSummary,
    View,
)

SIDES = ("N", "NE", "SE", "S", "SW", "NW")
# The steps that the next one tells of well enough.
_UNTOLD = ("floe", "card", "draw", "end")
_SETTING_UP = ("station", "floe", "card", "place")
_HEXES_UNBROKEN = 7
_PRICED = ("opens", "prepares")


def jagged_sides(board: BoardView, floe: int, turned: int) -> list[str]:
    return [SIDES[(SIDES.index(side) + turned) % len(SIDES)] for side in board.floes[str(floe)]]


def worth_telling(played: PlayedStep) -> bool:
    return played.seat is not None and played.kind not in _UNTOLD


def dealt(view: View, steps: Sequence[PlayedStep]) -> int:
    """Count the first steps that a quick start took, for which no player has the credit."""
    if not view.options.quick_start:
        return 0
    return next((n for n, played in enumerate(steps) if played.kind not in _SETTING_UP), len(steps))


def in_board_order(name: str) -> tuple[str, int]:
    """Sort hexes west to east and then north to south, where as text A10 would come before A2."""
    return name[0], int(name[1:])


class Words(Catalogue):
    def listed(self, parts: Iterable[str]) -> str:
        return self("list.separator").join(filter(None, parts))

    def clauses(self, parts: Iterable[str]) -> str:
        return self("list.clause").join(filter(None, parts))

    def counts(self, counts: Counts | None) -> str:
        return self.listed(self(f"count.{item}", count=n) for item, n in (counts or {}).items())

    def standing(
        self, view: View, ours: Sequence[int], number: int, past: int | None = None
    ) -> str:
        """Return the one word, if any, that goes after a player's name."""
        seat = view.seats[number]
        away = view.status != "finished" and number not in view.online
        notes = {"lent": seat.lent, "you": number in ours, "away": away, "bot": seat.kind == "bot"}
        out_then = past is None or (view.step_count if seat.out_at is None else seat.out_at) < past
        note = (out_then and seat.out) or next(
            (note for note, holds in notes.items() if holds), None
        )
        return self.word("players", note) if note else ""

    def aids(self, seat: SeatView) -> list[str]:
        aids = {"seat.has_head_start": seat.head_start, "seat.has_guide": seat.guide}
        return [self(key, count=seat.head_start) for key, has in aids.items() if has]

    def length(self, length: Length) -> str:
        minutes = self("length.minutes", minutes=length.minutes)
        return self.listed([self.word("length", f"{length.name}.game"), minutes])

    def listing(self, table: TableSummary) -> str:
        empty = sum(seat.kind == "empty" for seat in table.seats)
        free = self("lobby.empty", count=empty) if empty else ""
        return f"{table.code}  {self.listed([*map(self.name, table.seats), free])}"

    def deed(
        self, view: View, played: PlayedStep, count: int, *, briefly: bool = False
    ) -> str | None:
        """Say who did what in the step that made `count`, unless it is not worth a line.

        `briefly` gives a route as arrows, and leaves its price to the caller.
        """
        if not worth_telling(played) or played.seat is None:
            return None
        name, path = self._player(view, played.seat, count), played.path
        if not (briefly and path):
            return f"{name} {self._worded('step', played)}"
        # The spaces are where a narrow panel may break the line.
        legs = (path[n : n + _HEXES_UNBROKEN] for n in range(0, len(path), _HEXES_UNBROKEN))
        route = "→ ".join(map("→".join, legs))
        return f"{name} {self(f'terminal.route.{played.kind}', route=route)}"

    def moment(self, view: View, moment: Moment) -> str:
        """There are no words for a kind that only a newer version knows."""
        keys = (f"{moment.kind}.{moment.goal or moment.count}", moment.kind)
        word = next((key for key in keys if self.word("moment", key) != printable(key)), None)
        if word is None:
            return ""
        name, rival = (
            self._player(view, seat or 0, moment.step_count) for seat in (moment.seat, moment.rival)
        )
        text = self(f"moment.{word}", name=name, rival=rival, count=moment.count)
        return self._with_way(text, moment.way)

    def awards(self, view: View, awards: Sequence[Award]) -> list[str]:
        """Return a line for each seat, but for a kind that only a newer version knows."""
        return [
            self(
                "terminal.award",
                name=self.name(seat),
                title=self(f"award.{each.kind}"),
                feat=self(f"award.{each.kind}.{'most' if each.most else 'feat'}", count=each.count),
            )
            for seat, each in zip(view.seats, awards, strict=False)
            if self.word("award", each.kind) != printable(each.kind)
        ]

    def stakes(self, view: View, stakes: Stakes | None) -> str:
        if not stakes or stakes.goal not in ("win", "camp"):
            return ""
        return self(f"stakes.{stakes.goal}", name=self.name(view.seats[stakes.seat]))

    def _with_way(self, text: str, way: Sequence[PlayedStep]) -> str:
        """What a page draws is written out, as the steps would be typed."""
        steps = self.clauses(printable(played.step) for played in way)
        return self("terminal.way", moment=text, steps=steps) if way else text

    def _player(self, view: View, seat: int, count: int) -> str:
        """The steps from before a game was played on from were other people's."""
        origin = view.origin
        return self.name(
            (origin.seats if origin and count <= origin.step_count else view.seats)[seat]
        )

    def advice(self, board: BoardView, game: GameView, steps: Iterable[PlayedStep]) -> str:
        drawn = game.decision.drawn if game.decision else None

        def instruction(played: PlayedStep) -> str:
            floe = self.floe(board, drawn.id, played.turned or 0) if drawn else ""
            typed = f" ({played.step})" * (played.kind == "place")
            return self._worded("advise", played, floe=floe) + typed

        return self("study.advice", steps=self.clauses(map(instruction, steps)))

    def instruction(self, played: PlayedStep) -> str:
        """Say what to do, for any step but the placing of a floe."""
        return self._worded("advise", played)

    def why(self, view: View, merits: Iterable[Merit]) -> str:
        """Make a sentence of the facts that speak for some advice."""
        parts = [
            self(
                f"merit.{merit.kind}" + ".free" * (merit.kind in _PRICED and not merit.items),
                to=merit.to,
                name=self.name(view.seats[merit.seat or 0]),
                items=self.counts(merit.items),
            )
            for merit in merits
            if self.word("merit", merit.kind) != merit.kind
        ]
        why = self("coach.and").join(parts)
        return self("coach.why", merits=why) if why else self("coach.no_merit")

    def news(self, view: View, news: News) -> str:
        if self.word("news", news.kind) == news.kind:
            return ""
        text = self(f"news.{news.kind}", name=self.name(news.who) if news.who else "")
        if news.kind == "options":
            return f"{text} {self.terms(view)[0]}"
        if news.kind == "head_start" and news.who:
            return self("terminal.head_start", name=self.name(news.who), count=news.who.head_start)
        return f"{self._tally(view)} {text}" if news.kind == "starts" and view.votes else text

    def _tally(self, view: View) -> str:
        votes = list(zip(view.seats, view.votes or (), strict=True))
        counts = (f"{self.name(seat)} {count}" for seat, count in votes if not seat.level)
        voted = any(count for _, count in votes)
        return self("vote.tally", votes=self.listed(counts)) if voted else self("vote.none")

    def _worded(self, family: str, played: PlayedStep, **more: str) -> str:
        key = ".".join([family, played.kind, *([played.item] if played.item else _variant(played))])
        text = self(key, at=played.at, to=played.to, **more)
        if played.kind in ("move", "flee") and (between := (played.path or ())[1:-1]):
            text = self("terminal.route.via", step=text, places=self.listed(between))
        return (
            self("step.paying", step=text, cost=self.counts(played.cost)) if played.cost else text
        )

    def action(self, choice: Choice) -> str:
        return self(
            ".".join(["action", choice.kind, *_variant(choice)]), at=choice.at, to=choice.to
        )

    def warning(self, choice: Choice) -> str:
        if choice.airlift:
            return self("warning.airlift")
        return self("warning.exposed", places=self.listed(choice.exposed)) if choice.exposed else ""

    def caveats(self, choice: Choice) -> str:
        """Say what a choice's price and path do not."""
        tolls = choice.tolls or {}
        toll = tolls and self("warning.toll", count=sum(tolls.values()), places=self.listed(tolls))
        return " ".join(filter(None, [toll or "", self.warning(choice)]))

    def terms(self, view: View) -> list[str]:
        """Say what a table is played by, and whether it is rated."""
        options = view.options
        terms = [
            self("seating.board", board=self.word("board.name", options.board)),
            self.word("seating.rules", str(options.rules)),
            self(f"seating.floes.{options.floes}"),
            self(f"seating.quick.{str(options.quick_start).lower()}"),
        ]
        if clock := options.clock:
            minutes = f"{clock.seconds / 60:g}"
            terms.append(self("seating.clock", minutes=minutes, increment=clock.increment))
        if options.starter != "chosen":
            terms.append(self(f"seating.{options.starter}"))
        asides = {"seating.fair_start": options.fair_start, "seating.hints": options.hints}
        return [*terms, *(self(key) for key, holds in asides.items() if holds), self._rating(view)]

    def _rating(self, view: View) -> str:
        if view.unrated:
            return self.word("unrated", view.unrated)
        others = [seat for n, seat in enumerate(view.seats) if seat.name and n not in view.rated]
        names = self.listed(map(self.name, others))
        return self("rated.except", names=names) if names else self("rated.all")

    def headline(self, view: View, ours: Sequence[int]) -> str:
        """Say whose decision it is, or how the game ended."""
        if result := view.result:
            return self._result(view, result)
        if not (view.game and (decision := view.game.decision)):
            taken = sum(seat.kind != "empty" for seat in view.seats)
            full = taken == len(view.seats)
            if (full or (view.gathers and taken > 1)) and view.options.starter == "vote":
                votes = [seat.vote is not None for seat in view.seats if seat.kind == "person"]
                return self("vote.call", count=sum(votes), total=len(votes))
            return self("terminal.full" if full else "seating.fill")
        seat = view.seats[decision.seat]
        key = f"prompt.theirs.{decision.kind}"
        if decision.seat in ours and not seat.out:
            key = ("prompt.bear" if decision.at else "prompt.ours") + ".named" * (len(ours) > 1)
        return self(key, name=self.name(seat), at=decision.at)

    def _result(self, view: View, result: Result) -> str:
        if result.reason in ("unfinished", "closed"):
            return self(f"result.{result.reason}")
        exits = [self.news(view, News(seat.out, seat)) for seat in view.seats if seat.out]
        why = " ".join(exits) if result.reason == "last_seat" else ""
        why = why or self.word("result", result.reason)
        if result.winner is not None:
            won = f"{self('prompt.won', name=self.name(view.seats[result.winner]))} {why}"
            return f"{won} {self('result.by_position')}" if result.reason == "as_it_stood" else won
        ranked = list(zip(view.places or (), view.seats, strict=False))
        level = all(place == 1 or seat.out for place, seat in ranked)
        if not ranked or (level and result.reason == "agreed"):
            return f"{self('prompt.drawn')} {why}"
        first = [self.name(seat) for place, seat in ranked if place == 1]
        verdict = self("result.first", count=len(first), names=self.listed(first))
        return f"{verdict} {why} {self('result.by_position')}"

    def notes(self, view: View, notice: str | None) -> list[str]:
        """Return what everyone at a table should know is going on."""
        offering = [self.name(seat) for seat in view.seats if seat.offers_draw]
        draw = [self("offer.draw", names=self.listed(offering))] if offering else []
        asked = [
            self("offer.asked", name=seat.asked_by, bot=self.name(seat))
            for seat in view.seats
            if seat.asked_by and notice != "asking"
        ]
        paused = [self("offer.paused")] * bool(view.clocks and view.clocks.paused)
        unranked = view.result and view.result.reason == "closed"
        ranks = () if unranked else view.places or ()
        ranked = sorted(zip(ranks, view.seats, strict=False), key=lambda each: each[0])
        places = self.listed(
            f"{self(f'place.{place}')} {self.name(seat)}" for place, seat in ranked
        )
        return (
            [places] * bool(places)
            + draw
            + asked
            + paused
            + ([self.word("notice", notice)] if notice else [])
        )

    def help_card(self, options: Options) -> list[tuple[str, str]]:
        topics = ("goal", "floe", "explorer", "rope", "fish", "toll", "bear")
        texts = {topic: f"help.{topic}.text" for topic in topics}
        if options.rules == 1:
            texts["toll"] = "help.toll.none"
        return [(self(f"help.{topic}"), self(text)) for topic, text in texts.items()]

    def owed(self, game: GameView) -> str:
        left = {"floe": not game.floe_done, "explorer": not game.explorer_done}
        if game.setup or (game.decision and game.decision.at):
            return ""
        return self.clauses(self(f"owed.{a}.false") for a in left if left[a])

    def floe(self, board: BoardView, floe: int, turned: int) -> str:
        sides = self.listed(self(f"side.{side}") for side in jagged_sides(board, floe, turned))
        return self("hex.jagged", sides=sides) if sides else self("hex.smooth")

    def hex(self, board: BoardView, view: View, game: GameView, name: str) -> str:
        place, floe = board.hexes[name], game.floes.get(name)
        what = self.word("island", place.label) if place.label else self.word("hex", place.kind)
        parts = [
            self.floe(board, floe.id, floe.turned) if floe else what,
            *(
                self("hex.explorer", name=self.name(seat))
                for seat, team in zip(view.seats, game.explorers, strict=True)
                for _ in range(team.count(name))
            ),
            self.counts(game.items.get(name)),
            *(
                self("hex.current", side=self(f"side.{side}"), count=count)
                for side, count in (place.currents or {}).items()
            ),
            self("hex.source") if place.source else "",
        ]
        return f"{name}: {self.clauses(parts)}"


def _variant(choice: Choice | PlayedStep) -> list[str]:
    return [choice.spin] if choice.spin else ["off"] if choice.side and not choice.to else []
