"""Who perceives whom, and what a reader may see."""
