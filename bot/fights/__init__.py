"""The one path by which a fight changes, and what each person may see and do."""
