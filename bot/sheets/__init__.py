"""Sheets between fights: characters, the bestiary, importing."""
