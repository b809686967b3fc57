"""The audit of coins given between kept characters."""

from collections import Counter
from dataclasses import dataclass

from tests.soak.players import CHARACTERS, COINS
from tests.support.messages.reading import is_refusal, said


@dataclass
class Purses:
    """One server's evidence."""

    coins: dict  # by character, now
    stored: list  # the interaction behind each transfer in the characters' history
    gifts: list
    repeated: set  # the interactions that Discord sent twice

    def faults(self):
        times, expected = Counter(self.stored), dict.fromkeys(CHARACTERS, COINS)
        for gift in self.gifts:
            interaction, stored = gift.interaction, times[gift.interaction.id]
            expected[gift.giver] -= gift.coins * stored
            expected[gift.taker] += gift.coins * stored
            if stored > 1:
                yield f"given twice: {gift.mark}"
            if not stored and gift.mark in said(interaction):
                yield f"announced but not stored: {gift.mark}"
            if stored and is_refusal(interaction) and interaction.id not in self.repeated:
                yield f"refused but applied: {gift.mark}"
        if sum(self.coins.values()) != COINS * len(CHARACTERS):
            yield f"not conserved: {self.coins} coins"
        elif self.coins != expected:
            yield f"the coins are {self.coins}, and the history leads to {expected}"
