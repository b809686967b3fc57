"""Combo rounds: declarations paid for in initiative, then one resolution."""
