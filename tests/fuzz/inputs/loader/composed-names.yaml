Effects: {Éclair: {Duration: 1}}
other.yaml
Effects:
  火球: {Extends: Éclair}
