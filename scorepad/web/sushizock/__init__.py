"""The pages of Sushizock turn by turn, and the dice calculator."""
