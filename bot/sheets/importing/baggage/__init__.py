"""The inventory and the purse of a sheet that is being read."""
