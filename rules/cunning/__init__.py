"""The cunning tactic: it plays out what it could do, and weighs the foes' next turn after each."""
