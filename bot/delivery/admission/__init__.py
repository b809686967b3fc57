"""Which requests are served, and which are turned away before they cost anything."""
