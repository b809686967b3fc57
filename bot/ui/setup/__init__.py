"""The cards around a fight: its lobby, a duel's challenge, its ending."""
