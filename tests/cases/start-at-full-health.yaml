# A unit that wears more health from the start begins unhurt.
Effects:
  Giant: {Duration: Infinite, AddAttributes: {MAX_HP: 500}}
Scenarios:
  Full, unless it says otherwise:
    Units:
      a: {Effects: [Giant]}
      b: {Effects: [Giant], Attributes: {HP: 1200}}
    Expect: [{At: 0, That: [$a.HP == 1500, $b.HP == 1200]}]
