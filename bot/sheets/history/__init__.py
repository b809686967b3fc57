"""What has changed on a character: recording it, comparing it, and applying it again."""
