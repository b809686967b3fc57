"""What has happened in a fight: reading it, announcing it, undoing it."""
