"""Kept sheets, encounters and drafts."""
