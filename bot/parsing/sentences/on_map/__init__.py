"""What a sentence says of the map: where a move goes, who stands where, and doors."""
