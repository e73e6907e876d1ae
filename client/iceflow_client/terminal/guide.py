"""The guide in a terminal: what it offers just now, in words, and playing an offer out."""

from contextlib import suppress

from iceflow_client import Connection, RefusedError
from iceflow_client.terminal.words import Words
from iceflow_protocol.guide import Idea, Suggestion


class Guide:
    def __init__(self, connection: Connection, words: Words) -> None:
        self._connection, self._words = connection, words
        self._asked: tuple[str, int] | None = None
        self._offered: tuple[Suggestion, ...] = ()
        self._playing = False

    @property
    def offered(self) -> tuple[Suggestion, ...]:
        return self._offered if self._asked == self._decision() else ()

    async def catch_up(self) -> None:
        """Ask for the offers, if a guided seat of ours has a new decision before it."""
        if (decision := self._decision()) and decision != self._asked and not self._playing:
            # The game may move on meanwhile, and its next decision is asked about in turn.
            with suppress(RefusedError):
                self._offered, self._asked = await self._connection.suggestions(), decision

    async def play(self, suggestion: Suggestion) -> None:
        """Each step names its revision, so the server stops a turn that anything has come into."""
        revision, self._playing = self._connection.view.revision, True
        try:
            for done, choice in enumerate(suggestion.choices):
                await self._connection.play(choice.step, revision + done)
        finally:
            self._playing = False
        await self.catch_up()

    @property
    def playing(self) -> bool:
        return self._playing

    def title(self, suggestion: Suggestion) -> str:
        return self._worded("idea", suggestion.idea)

    def story(self, suggestion: Suggestion) -> str:
        """Return all that an offer does, and what it costs."""
        t, choices = self._words, suggestion.choices
        deeds = [deed for deed in suggestion.deeds if deed.kind != "end"] or suggestion.deeds
        *first, last = (self._worded("deed", deed) for deed in deeds)
        form = "guide.story" if first else "guide.story.short"
        paid = {
            item: sum((c.cost or {}).get(item, 0) for c in choices) for item in ("rope", "fish")
        }
        cost = t.counts({item: count for item, count in paid.items() if count})
        sentences = [
            t(form, first=t("guide.comma").join(first), last=last),
            t("guide.cost", items=cost) if cost else "",
            t("guide.airlift") if any(choice.airlift for choice in choices) else "",
        ]
        return " ".join(filter(None, sentences))

    def _worded(self, family: str, idea: Idea) -> str:
        """A later server may name ideas that this terminal has no words for."""
        rival = self._words.name(self._connection.view.seats[idea.seat or 0])
        return self._words.word(family, idea.kind).replace("{name}", rival)

    def _decision(self) -> tuple[str, int] | None:
        view = self._connection.view
        decision = view.game and view.game.decision
        open_to_choice = any(choice.kind != "end" for choice in self._connection.choices)
        if decision and open_to_choice and view.seats[decision.seat].guide:
            return view.code, view.revision
        return None
