"""The voyage, as lines to choose from: each level's character, its strait, its aims and stars."""

from iceflow_client.terminal.commands import Action
from iceflow_client.terminal.visit import Visit
from iceflow_protocol import study


async def stages(visit: Visit) -> list[Action]:
    t, token = visit.words, await visit.player(enrol=False)
    voyage: study.Voyage = await visit.connection.ask_club(study.ShowVoyage, token)

    def action(stage: study.Stage) -> Action:
        level, name = stage.rung.level, t.word("bot", stage.character)
        unmet = (aim for aim, met in zip(stage.aims, stage.stars, strict=True) if not met)
        aim = next((t(f"voyage.aim.{each.kind}", count=each.count) for each in unmet), "")
        facts = (
            t("voyage.play", name=name),
            t.word("level", level),
            t.word("board.name", stage.board),
        )
        stars = t("voyage.stars", count=sum(stage.stars))
        return Action(
            f"{t.listed([*facts, stars])}. {aim}".strip(), f"new 2 {level} on {stage.board}"
        )

    return list(map(action, voyage.stages))
