# Names that are hard to make identifiers and strings of, for `gaslab generate`.
Tags: [State.Buff.PowerUp]
Effects:
  Big  bad-wolf!: {}
  火球: {}
  2nd wind: {}
  'say "a\b" */': {}
  "two\nlines\u2028here\x85": {}
  class: {}
  Effects: {}
  ToString: {}
  Equals: {}
