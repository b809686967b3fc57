"""The real bot in a simulated Discord, playable in a browser."""
