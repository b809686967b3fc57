"""The actions that a combo calls manoeuvres."""
