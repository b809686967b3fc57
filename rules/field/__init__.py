"""The map: lines, walks, reach, areas and places. Nothing here changes a fight."""
