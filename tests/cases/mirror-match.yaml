# Of two equal units, neither gains from being listed first.
Abilities:
  Hit: {MainActions: [WaitCastPoint, Damage: 100, WaitRecoverTime]}
Presets:
  Twin: {Abilities: [Hit], Rotation: [Hit]}
Scenarios:
  Mirror:
    Duration: 30
    Units: {a: {Preset: Twin}, b: {Preset: Twin}}
    Balance:
      - {Measure: Blue.winRate, AtLeast: 46%, AtMost: 54%, Runs: 2000}
      - {Measure: Red.winRate, AtLeast: 46%, AtMost: 54%, Runs: 2000}
