// Effect specs, and abilities that events start.
