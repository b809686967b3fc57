"""What a fighter does with its turn: by command, by button or in a sentence."""
