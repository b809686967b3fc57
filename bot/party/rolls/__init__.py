"""Tests of skills and characteristics that are no part of a fight's log."""
