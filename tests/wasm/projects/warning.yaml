Effects:
  Might: {Duration: 2, RemovalTags: State.Calm}
Scenarios:
  Mighty:
    Units: {hero: {Effects: [Might]}}
