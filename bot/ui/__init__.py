"""Messages, buttons and forms. Each is a pure function of what its reader may see."""
