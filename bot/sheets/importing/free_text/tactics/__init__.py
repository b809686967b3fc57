"""The phrases of saves, cooldowns, recharges, weaknesses, skills and triggers."""
