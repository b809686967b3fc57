"""Listing, building and writing triggers, for a kept sheet, a fighter or a fight."""
