"""Escarmouche, the Discord bot. Its public interface is the command line, not these modules."""

__all__: list[str] = []
