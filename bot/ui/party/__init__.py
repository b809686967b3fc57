"""The cards of play between fights."""
