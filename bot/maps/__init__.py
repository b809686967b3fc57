"""Where maps come from: those that are ready-made, sketches and files."""
