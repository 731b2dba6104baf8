"""Just count: what some hands or stacks are worth, with no game. The address holds them all."""
