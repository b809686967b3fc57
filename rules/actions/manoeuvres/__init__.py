"""The actions that a combo calls manoeuvres, and surrendering, which is like a flight."""
