"""The board and the charts, drawn with Pillow. Drawing takes milliseconds: keep it off the loop."""
