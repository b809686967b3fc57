"""What any action comes to: the steps of a hit, modifiers, effects and health."""

from rules.resolution import reactions  # noqa: F401  (puts them on their hooks)
