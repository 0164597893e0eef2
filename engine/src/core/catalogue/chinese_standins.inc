// A game's actions and calculations that a project declares.
