"""`/party`, and what else is played between fights."""

from bot.cogs.party.base import PartyCog


class Party(PartyCog):
    pass
