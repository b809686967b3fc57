"""Opening, joining and ending fights and duels."""
