Modifiers:
  Burn: {Duration: 2, Period: 0.5, AddAttributes: {HP: -5}, Stacking: {LimitCount: 2}}
MainActions:
  - Repeat: {Count: 3, Actions: [{ApplyEffect: Burn}, {Wait: 0.2}]}
