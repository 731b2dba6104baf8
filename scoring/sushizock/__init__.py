"""Sushizock im Gockelwok: stacks of tiles, the moves that build them, and the dice."""
