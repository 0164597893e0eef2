// A game's own physics, and what its HUD asks.
GASLAB_MESSAGE(HostReleaseArguments, "A release takes a target or a point, and no arguments. Pass those to activate.")
