"""What a map adds to actions: moves that go with them, areas and doors."""
