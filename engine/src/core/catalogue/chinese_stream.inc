// A world that is streamed to the sandbox.
