// A game's own physics, and what its HUD asks.
