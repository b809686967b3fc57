"""`/party`, and what else is played between fights."""

from bot.cogs.party.rest_and_reward import RestAndReward


class Party(RestAndReward):
    pass
