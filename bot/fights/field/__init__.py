"""A fight's map: laying it, placing fighters on it, keeping it for later."""
