"""`/party`, and what else is played between fights."""

from bot.cogs.party.rest_and_reward import RestAndReward
from bot.cogs.party.rolls.commands import CalledTestCommands


class Party(RestAndReward, CalledTestCommands):
    pass
