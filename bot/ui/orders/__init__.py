"""Standing orders: the list of a fighter's, and the pickers that build one."""
