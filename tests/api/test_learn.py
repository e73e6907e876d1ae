from random import Random

import numpy as np
import pytest
from pettingzoo import test as pettingzoos

from iceflow import api, learn


# It warns of the empty mask that an agent has once the game is over.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize(
    "settings",
    [{}, {"head_starts": (0, 2, 1), "rounds": 5}, {"players": 4, "rules": 1, "floes": "own"}],
)
def test_the_environment_passes_pettingzoos_api_test(settings, capsys):
    env = learn.IceflowEnv(**settings)
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)
    pettingzoos.api_test(env, num_cycles=200)
    assert "Passed API test" in capsys.readouterr().out


def test_the_same_seed_gives_the_same_game_and_another_does_not():
    def steps(seed):
        env = learn.env(rounds=2)
        env.reset(seed)
        for _ in env.agent_iter():
            env.step(min(env.unwrapped.legal, default=None))
        return env.unwrapped.record().steps

    assert steps(1) == steps(1) != steps(2)


def test_the_mask_is_the_legal_steps_and_only_the_winner_is_rewarded():
    env, random, rewards = learn.env(3), Random(1), {}
    env.reset(seed=1)
    game = env.unwrapped
    for agent in env.agent_iter():
        seen, rewards[agent], won, cut_short, _ = env.last()
        assert not cut_short
        assert env.observation_space(agent).contains(seen)
        offered = {game.legal[action]: action for action in np.flatnonzero(seen["action_mask"])}
        assert set(offered) == set(api.legal_steps(game.position))
        if won:
            env.step(None)
            continue
        assert agent == f"player_{game.position.seat}"
        assert sum(env.observe(each)["action_mask"].any() for each in env.agents) == 1
        env.step(offered[api.LEVELS["easy"].choose(game.position, random)])
    winner = api.replay(game.record()).winner
    assert rewards == {f"player_{seat}": 1 if seat == winner else -1 for seat in range(3)}


def test_a_game_is_cut_short_after_its_rounds_with_no_reward():
    env, ends = learn.env(rounds=3), []
    env.reset(seed=1)
    for _ in env.agent_iter():
        if env.last()[3]:
            ends.append(env.last()[1:4])
        env.step(min(env.unwrapped.legal, default=None))
    assert ends == [(0, False, True)] * 2
    assert env.unwrapped.record().steps.count("end") == 6


def test_the_planes_are_as_documented_with_the_observers_own_seat_first():
    env = learn.env()
    env.reset(seed=1)
    while env.unwrapped.position.in_setup:
        env.step(max(env.unwrapped.legal))
    position, planes = env.unwrapped.position, env.observe("player_1")["observation"]

    def marked(plane):
        return {f"{'ABCDEFGHIJ'[x]}{y + 1}" for x, y in np.argwhere(planes[:, :, plane])}

    assert (planes.shape, env.action_space("player_1").n) == ((10, 9, 53), 1_881)
    assert marked(3) == {"A3", "A4", "A7", "A8"}
    assert marked(11) == set(api.floes(position))
    assert marked(13) == {at for at, jagged in api.floes(position).items() if "NE" in jagged}
    assert marked(20) == {at for at, lying in api.items(position).items() if lying.bear}
    assert [marked(41 + n) for n in range(3)] == [{at} for at in api.explorers(position, 1)]
    assert (planes[0, 0, 46], planes[0, 0, 52]) == (0, 1)


@pytest.mark.parametrize("action", [0, -1, 10**6, None])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    env = learn.env()
    env.reset(seed=1)
    with pytest.raises(api.IceflowError, match=f"Action {action} is not in the action mask"):
        env.step(action)
    assert env.unwrapped.record().steps == ()


@pytest.mark.parametrize(
    "wrong", [{"players": 5}, {"rules": 3}, {"floes": "all"}, {"rounds": 0}, {"board": "atlantis"}]
)
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(api.IceflowError, match=next(iter(wrong))):
        learn.env(**wrong)


def test_the_environment_passes_pettingzoos_render_test(capsys):
    pettingzoos.render_test(learn.env)
    assert "player_1: " in capsys.readouterr().out
    learn.env(render_mode=None).reset()
    with pytest.raises(api.IceflowError, match="not 'rgb_array'"):
        learn.env(render_mode="rgb_array")
