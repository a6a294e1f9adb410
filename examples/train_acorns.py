"""Teach an agent Save Your Acorns from wins alone, then measure it against a random player.

Run it with the extra `rl` installed: python examples/train_acorns.py
"""

import numpy as np
from numpy.typing import NDArray

import windfall
from windfall.rl import PolicyBot, pettingzoo_env

TRAINING_GAMES, TEST_GAMES, RATE = 800, 400, 0.3

env, rng = pettingzoo_env("acorns"), np.random.default_rng(1)
env.reset(seed=1)
likings = np.zeros(len(env.observe("player_0")["action_mask"]))


def play(learner: str) -> tuple[float, NDArray[np.float64]]:
    """One game: the learner's reward, and the change that would make its choices likelier."""
    env.reset()
    earned, gradient = 0.0, np.zeros_like(likings)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        earned += reward * (agent == learner)
        if terminated or truncated:
            env.step(None)
            continue
        odds = seen["action_mask"] * (np.exp(likings) if agent == learner else 1.0)
        odds /= odds.sum()
        action = rng.choice(len(odds), p=odds)
        if agent == learner:
            gradient += np.eye(len(odds))[action] - odds
        env.step(action)
    return earned, gradient


# REINFORCE, with each seat's usual reward as its baseline.
usual = dict.fromkeys(env.possible_agents, 0.5)
for number in range(TRAINING_GAMES):
    learner = env.possible_agents[number % 2]
    earned, gradient = play(learner)
    likings += RATE * (earned - usual[learner]) * gradient
    usual[learner] += 0.02 * (earned - usual[learner])


def policy(observation: NDArray[np.float32], mask: NDArray[np.int8]) -> np.intp:
    return np.where(mask, likings, -np.inf).argmax()


bots: list[str | windfall.Bot] = [PolicyBot(policy), "random"]
print(windfall.simulate("acorns", TEST_GAMES, bots, rotate=True, seed=1, workers=0))
