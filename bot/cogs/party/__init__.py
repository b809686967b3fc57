"""`/party`, and what else is played between fights."""

from bot.cogs.party.rest_and_reward import RestAndReward
from bot.cogs.party.rolls.commands import CalledTestCommands
from bot.cogs.party.sheets import PartySheets


class Party(PartySheets, RestAndReward, CalledTestCommands):
    pass
