// A game's own physics, and what its HUD asks.
GASLAB_MESSAGE(HostReleaseArguments, "松开只接受目标或位置，不接受参数。请把参数传给 activate。")
