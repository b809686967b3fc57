"""The cards of tests that are no part of a fight's log."""
