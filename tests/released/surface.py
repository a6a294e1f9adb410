"""The commands and the library, as a user meets them."""

import inspect
import re

import gymnasium

import windfall
import windfall.rl
import windfall.rl.openspiel
from tests.support import run

ERRORS = "WindfallError IllegalStep UnreadableStep BadOption Unavailable BadRecord".split()  # noqa: SIM905
PUBLIC = "game options turn actor scores winners history legal"
MEMBERS = {
    "windfall": "CHANCE GAMES Bot Dealer State Step View bot load review save solve start",
    "windfall.rl": "pettingzoo_env",
    "windfall.rl.openspiel": "IsmctsBot",
    "state": f"{PUBLIC} chances after after_all view",
    "view": f"{PUBLIC} seat scene sample",
    "step": "verb words",
    "dealer": "step",
    "bot": "choose",
    "gymnasium": "reset step render legal_steps action_masks",
    "pettingzoo": "reset step last agent_iter action_space observation_space render legal_steps",
}


def command_line(*words):
    """A command's arguments, flags and subcommands, from its help."""
    result = run(*words, "--help")
    assert result.returncode == 0, result.stderr
    usage = result.stdout.split("\n\n")[0].partition("[OPTIONS]")[2]
    flags = re.findall(r"^  (?:-\w, )?(--[\w-]+)( \S)?", result.stdout, re.MULTILINE)
    listed = result.stdout.partition("Commands:")[2]
    return {
        "arguments": usage.split(),
        "flags": {flag: "value" if value else "switch" for flag, value in flags},
        "commands": re.findall(r"^  (\w+)", listed, re.MULTILINE),
    }


def command_lines(*words):
    found = {" ".join(words): (own := command_line(*words))}
    for name in own["commands"]:
        found |= command_lines(*words, name)
    return found


def owners():
    state = windfall.start("acorns")
    return {
        "windfall": windfall,
        "windfall.rl": windfall.rl,
        "windfall.rl.openspiel": windfall.rl.openspiel,
        "state": state,
        "view": state.view(0),
        "step": state.legal()[0],
        "dealer": windfall.Dealer(1),
        "bot": windfall.bot("acorns", "random"),
        "gymnasium": gymnasium.make("windfall/Orchard-v0").unwrapped,
        "pettingzoo": windfall.rl.pettingzoo_env("acorns"),
    }


def parameters(member):
    """Each parameter's name, kind and default, for what the manual tells a user to call."""
    if not (inspect.isroutine(member) or member is windfall.Dealer):
        return None
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(member).parameters.values()
    ]


def fields():
    solution = windfall.solve([15, 18, 17])
    review = windfall.review(windfall.start("orchard", cards=3).after_all(solution.steps))
    tuples = {"solution": solution, "review": review, "turn": review.turns[0]}
    tuples["choice"] = review.turns[0].played
    tuples |= {f"{game} scene": windfall.start(game).view(0).scene for game in windfall.GAMES}
    return {name: list(value._fields) for name, value in tuples.items()}


def library():
    found = owners()
    return {
        "members": {
            owner: {name: parameters(getattr(found[owner], name)) for name in names.split()}
            for owner, names in MEMBERS.items()
        },
        "errors": {
            name: [kind.__name__ for kind in getattr(windfall, name).__mro__] for name in ERRORS
        },
        "fields": fields(),
    }
