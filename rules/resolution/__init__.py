"""What any action comes to: the steps of a hit, modifiers, effects and health."""
