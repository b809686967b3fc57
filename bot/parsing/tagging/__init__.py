"""From typed text to tokens: names, phrases of the vocabulary and numbers."""
