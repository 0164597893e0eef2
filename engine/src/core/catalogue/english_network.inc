// A client, its server, and what passes between them.
