"""The games as PettingZoo environments, in which the seats act one after another."""

import operator
import random
from collections.abc import Mapping
from typing import Any, TypeAlias

import msgspec
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from trunkline_engine.actions import Action, read_actions
from trunkline_engine.errors import InvalidInput
from trunkline_engine.titles import TITLES
from trunkline_lab.encodings import Features
from trunkline_lab.kits import KITS
from trunkline_lab.positions import AnyAction, Position, first_position, seed_from
from trunkline_lab.setups import Setup
from trunkline_lab.views import View

Observation: TypeAlias = dict[str, Any]

_RENDER_MODES = ("ansi", "human")


class Environment(AECEnv[str, Observation, int | None]):
    """Seat 0 is the agent `player_0`. An illegal action raises an error, and changes nothing."""

    def __init__(self, setup: Setup, render_mode: str | None = None) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"The render_mode must be ansi, human or None, not {render_mode!r}.")
        self.setup, self.render_mode = setup, render_mode
        self.metadata = {
            "name": f"{setup.title.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(setup.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._encoding = encoding = KITS[setup.title].encoding(setup.table)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.action_count) for agent in self._seats
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
            )
            for agent in self._seats
        }
        self._later_seeds = random.Random()
        self._position: Position | None = None
        self._movers_view: View | None = None

    @property
    def position(self) -> Position:
        """The game as it stands, secrets included."""
        if self._position is None:
            raise RuntimeError("Call reset() first.")
        return self._position

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The seed also fixes the games of later resets. `options` may give a `position`."""
        if seed is not None:
            self._later_seeds.seed(str(seed))
        if (position := (options or {}).get("position")) is None:
            deal = self._later_seeds.getrandbits(128) if seed is None else seed
            position = first_position(self.setup, seed_from(deal))
        elif not isinstance(position, Position) or position.setup != self.setup or position.is_over:
            raise ValueError("The position must be unfinished, with this table, map and options.")
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_to(position)

    def observe(self, agent: str) -> Observation:
        seat, encoding = self._seats[agent], self._encoding
        mask = bytearray(encoding.action_count)  # Quicker to fill than an array.
        if self.position.waiting_on[:1] == (seat,):
            view = self._view_of_the_mover()
            for number in encoding.numbers(view, view.legal_actions):
                mask[number] = 1
        else:
            view = self.position.view(seat, with_events=False)
        features = encoding.features(view, seat)
        return {"observation": features, "action_mask": np.frombuffer(mask, np.int8)}

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, Any]:
        _ = self.position  # For its error, before the first reset.
        return super().last(observe)

    def step(self, action: int | None) -> None:
        if self.position.is_over:
            if not self.agents:
                raise RuntimeError("Every agent has left. Call reset() for another game.")
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("The game is not over, so the action cannot be None.")
        self._move_to(self.position.step(self.action_of(action)))
        if self.render_mode == "human":
            self.render()

    def action_of(self, number: int) -> Action:
        """What a number means for the agent that is to act."""
        view, count = self._view_of_the_mover(), self._encoding.action_count
        if isinstance(number, Action | Mapping):
            raise TypeError("This needs an action's number, which number_of(action) gives.")
        if not 0 <= operator.index(number) < count:
            raise ValueError(f"The actions are 0 to {count - 1}, not {number}.")
        try:
            return self._encoding.action(view, number)
        except LookupError:
            raise ValueError(f"Action {number} keeps a ticket that is not on offer.") from None

    def number_of(self, action: AnyAction) -> int:
        """The reverse of `action_of`. The action may be the API's JSON."""
        view = self._view_of_the_mover()
        try:
            if not isinstance(action, Action):
                (action,) = read_actions(TITLES[self.setup.title].action_types, [action])
            return self._encoding.numbers(view, [action])[0]
        except (AttributeError, InvalidInput, LookupError, TypeError, ValueError):
            raise ValueError(f"{action!r:.200} is not one action of this game.") from None

    def parts(self, observation: Features) -> dict[str, Features]:
        """An observation's array, cut into named parts."""
        if isinstance(observation, dict):
            raise TypeError('This needs the array, which is observation["observation"].')
        return self._encoding.parts(observation)

    def render(self) -> str | None:
        """What a watcher sees, as JSON."""
        text = msgspec.json.encode(self.position.view(None, with_events=False).state).decode()
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _view_of_the_mover(self) -> View:
        if self._movers_view is None:
            self._movers_view = self.position.view(self.position.mover, with_events=False)
        return self._movers_view

    def _move_to(self, position: Position) -> None:
        self._position, self._movers_view = position, None
        if position.waiting_on:
            self.agent_selection = self.possible_agents[position.mover]
        elif result := position.result:
            for agent, rank in zip(self.possible_agents, result.ranks, strict=True):
                net_wins = sum((rank < other) - (rank > other) for other in result.ranks)
                self.rewards[agent] = net_wins / (self.setup.seats - 1)
                self.terminations[agent] = True
            self._accumulate_rewards()
