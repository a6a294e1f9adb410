"""Train MaskablePPO on Orchard, then measure it against `greedy` and `expert` on the same deals.

pip install ".[rl]" sb3-contrib
python examples/train_orchard.py [STEPS [DEALS]]
"""

import sys
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from torch import nn

import windfall
from windfall.rl import PolicyBot

STEPS = int(sys.argv[1]) if sys.argv[1:] else 64_000
DEALS = int(sys.argv[2]) if sys.argv[2:] else 40


class Network(nn.Module):  # type: ignore[misc]
    """Each card in the hand makes four 3 by 3 filters, which score its turns all over the board."""

    latent_dim_pi, latent_dim_vf = 1, 64

    def __init__(self) -> None:
        super().__init__()
        self.filters = nn.Linear(18, 4 * 6 * 3 * 3)
        self.critic = nn.Sequential(nn.Linear(65, 64), nn.Tanh())

    def forward_actor(self, features: Any) -> Any:
        planes = features.view(-1, 65, 21, 21)
        board, hand = planes[:, :6], planes[:, 6:42, 0, 0].reshape(-1, 2, 18)
        patches = nn.functional.unfold(nn.functional.pad(board, (0, 2, 0, 2)), 3)
        placements = self.filters(hand).view(-1, 8, 6 * 3 * 3) @ patches
        return nn.functional.pad(placements.flatten(1), (0, 442))  # No liking for `die` or `stop`.

    def forward_critic(self, features: Any) -> Any:
        planes = features.view(-1, 65, 441)
        return self.critic(torch.cat([planes[:, :6].sum(2), planes[:, 6:, 0]], 1) / 4)

    def forward(self, features: Any) -> Any:
        return self.forward_actor(features), self.forward_critic(features)


class Policy(MaskableActorCriticPolicy):  # type: ignore[misc]
    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = Network()

    def _build(self, lr_schedule: Any) -> None:
        super()._build(lr_schedule)
        self.action_net = nn.Identity()  # The network already gives a number for each action.


torch.set_num_threads(1)
envs = make_vec_env("windfall/Orchard-v0", 16, seed=1, env_kwargs={"planes": True})
settings = {"n_steps": 32, "batch_size": 128, "n_epochs": 2, "learning_rate": 0.01, "gamma": 0.8}
model = MaskablePPO(Policy, envs, policy_kwargs={"ortho_init": False}, seed=1, **settings)
trained = model.learn(STEPS).policy


def policy(observation: Any, mask: Any) -> Any:
    return trained.predict(observation, action_masks=mask, deterministic=True)[0]


bot = PolicyBot(policy, planes=True)
print(windfall.simulate("orchard", DEALS, bot, pair=[["greedy"], ["expert"]], seed=2, workers=1))
