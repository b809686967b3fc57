"""Sheets and their gear, as people describe them in words."""
