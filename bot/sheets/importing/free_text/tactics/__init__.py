"""The phrases of saves, cooldowns, recharges, weaknesses and skills."""
