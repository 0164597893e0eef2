# An effect that stops its holder's clock, however indirectly, still runs out.
AttributeSets:
  Core:
    FROST: 0
    CHILL: {Formula: $FROST}
    NUMBNESS: {Formula: $CHILL}
    TORPOR: {Formula: $NUMBNESS}
    LIMIT: 1
    PACE: {Formula: 1 - $TORPOR, Max: $LIMIT}
Rules: {Clock: PACE}

Effects:
  Freeze: {Duration: 2, AddAttributes: {FROST: 1}}
  Cap: {Duration: 2, AddAttributes: {LIMIT: -1}}
  Mark: {Duration: 3}

Scenarios:
  Through four formulas:
    Duration: 4
    Units: {a: {Effects: [Mark, Freeze]}}
    Expect:
      - {At: 1, That: [$a.PACE == 0, $a.remaining(Mark) == 3]}
      - {At: 3, That: [$a.PACE == 1, $a.remaining(Mark) == 2]}
  Through a bound:
    Duration: 4
    Units: {a: {Effects: [Mark, Cap]}}
    Expect:
      - {At: 1, That: [$a.PACE == 0, $a.remaining(Mark) == 3]}
      - {At: 3, That: [$a.PACE == 1, $a.remaining(Mark) == 2]}
