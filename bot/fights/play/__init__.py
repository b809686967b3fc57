"""Operations that carry a fight from its opening to its end."""
