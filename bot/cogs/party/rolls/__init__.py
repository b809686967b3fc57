"""`/roll` on a skill, `/gm test` outside a fight, and `/party test`."""
