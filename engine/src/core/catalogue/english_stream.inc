// A world that is streamed to the sandbox.
GASLAB_MESSAGE(StreamNotAStream, "This is not a GasLab recording, nor the start of a game's stream. Pass on all that Stream::take gives, from its first bytes.")
GASLAB_MESSAGE(StreamNotAnEdit, "These bytes are not an edit from the sandbox. Pass one whole message, as it came.")
GASLAB_MESSAGE(StreamNewer, "This has format {0}, and this release reads format {1}. Use the sandbox of the game's release.")
GASLAB_MESSAGE(StreamDamaged, "This stream is damaged. Write and send its bytes as binary, and in order.")
GASLAB_MESSAGE(StreamEmpty, "The stream has no world in it yet.")
GASLAB_MESSAGE(StreamProjectBroken, "The game's project does not load here. Use the sandbox of the game's release. {0}")
GASLAB_MESSAGE(StreamNeverCalculated, "The game has not worked it out for these arguments.")
