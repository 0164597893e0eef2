// Saved worlds, and what a changed project cannot carry over.
