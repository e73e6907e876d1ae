"""The game as PettingZoo's cycle of agents. The environment plays chance itself."""

import operator
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from iceflow import api
from iceflow.learn.actions import Actions
from iceflow.learn.planes import HIGHEST, Observer, Planes
from iceflow_protocol.options import DEFAULT_BOARD, DEFAULT_RULES, Floes
from iceflow_server.engine import End
from iceflow_server.records import ROUNDS_OF_BOTS_ALONE, summary

ROUNDS = range(1, 1_001)
RENDER_MODES = ("human", "ansi")


def env(players: int | None = None, **settings: Any) -> AECEnv:
    """Return an `IceflowEnv` that says so when it is used before `reset`."""
    return OrderEnforcingWrapper(IceflowEnv(players, **settings))


class IceflowEnv(AECEnv):  # type: ignore[misc]
    """An agent keeps the decision for as many steps as its turn has."""

    def __init__(
        self,
        players: int | None = None,
        *,
        rules: int = DEFAULT_RULES,
        board: str | Path = DEFAULT_BOARD,
        floes: Floes = "free",
        head_starts: Sequence[int] | None = None,
        rounds: int = ROUNDS_OF_BOTS_ALONE,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise api.IceflowError(f"render_mode must be human, ansi or None, not {render_mode!r}.")
        if rounds not in ROUNDS:
            raise api.IceflowError(f"rounds must be from 1 to {ROUNDS[-1]:,}, not {rounds!r}.")
        self.metadata = {
            "name": "iceflow_v0",
            "render_modes": [*RENDER_MODES],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.position = self._start = api.new_game(
            players, rules=rules, board=board, floes=floes, head_starts=head_starts
        )
        players = self._start.players
        self.legal: dict[int, api.Step] = {}
        """The step that each action in the mask stands for."""
        self._most_turns = rounds * players
        self._actions, self._observer = Actions(self._start.board), Observer(self._start.board)
        self._chance = Random()
        self._steps: list[api.Step] = []
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        shape, count = self._observer.planes(self._start, 0).shape, len(self._actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST, shape, np.int8),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(operator.index(seed))
        self.position, self._steps, self._turns = self._start, [], 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask()

    def observe(self, agent: str) -> dict[str, Planes]:
        mask = np.zeros(len(self._actions), np.int8)
        if agent == self.agent_selection:
            mask[list(self.legal)] = 1
        planes = self._observer.planes(self.position, self.possible_agents.index(agent))
        return {"observation": planes, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or (step := self.legal.get(operator.index(action))) is None:
            raise api.IceflowError(f"Action {action} is not in the action mask of {agent}.")
        self._play(step)
        while self.position.to_act == api.CHANCE:
            self._play(self._chance.choice(api.legal_steps(self.position)))
        if (winner := self.position.winner) is not None:
            self.rewards = dict.fromkeys(self.agents, -1.0) | {self.agents[winner]: 1.0}
            self._accumulate_rewards()
            self.terminations, self.legal = dict.fromkeys(self.agents, True), {}
        elif self._turns >= self._most_turns:
            self.truncations, self.legal = dict.fromkeys(self.agents, True), {}
        else:
            self._ask()

    def render(self) -> str | None:
        """Say where the explorers stand: printed for `human`, and returned for `ansi`."""
        text = summary(self.record(), self.position)
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is no window or process to release."""

    def record(self) -> api.Record:
        """Return the game so far, with its chance."""
        return api.record_of(self._start, self.possible_agents, self._steps)

    def _play(self, step: api.Step) -> None:
        self.position = api.play(self.position, step)
        self._steps.append(step)
        self._turns += isinstance(step, End)

    def _ask(self) -> None:
        self.agent_selection = self.possible_agents[self.position.seat]
        self.legal = self._actions.legal(self.position)
