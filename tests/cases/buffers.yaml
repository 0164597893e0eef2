Description: Commands that come just too early.
Abilities:
  Jab: {AssetTags: Punch, Cooldown: 1, Buffer: 0.4, Cost: {MANA: 30}, MainActions: [Damage: 1]}
  Hook: {AssetTags: Punch, Cooldown: 1, Buffer: 0.4, Variables: {Power: 10}, MainActions: [Damage: $Power]}
  Guard: {BlockAbilityWithTags: Punch, MainActions: [Wait: 1]}
Presets:
  Boxer: {Abilities: [Jab, Hook, Guard]}
Scenarios:
  Too early is too early:
    Units: {hero: {Preset: Boxer}, foe: {}}
    Script: [Cast: Jab, {At: 0.5, Cast: Jab, Result: FailCooldown}, {At: 0.6, Cast: Jab, Result: Buffered}]
    Expect: [{At: 59f, That: $foe.HP == 999}, {At: 1, That: $foe.HP == 998}]
  The last press wins, with its target and variables:
    Units: {hero: {Preset: Boxer}, near: {}, far: {}}
    Script:
      - Cast: Guard
      - {At: 0.7, Cast: Jab, Result: Buffered}
      - {At: 0.8, Cast: Hook, Target: far, Variables: {Power: 50}, Result: Buffered}
    Expect: [{At: 1, That: [$near.HP == 1000, $far.HP == 950]}]
  It gives up on a cast that goes on too long:
    Units: {hero: {Preset: Boxer}, foe: {}}
    Script: [Cast: Guard, {At: 0.2, Cast: Jab}]
    Expect: [That: $foe.HP == 1000]
  What cannot be paid for does not wait:
    Units: {hero: {Preset: Boxer, Attributes: {MANA: 40}}, foe: {}}
    Script: [Cast: Jab, {At: 0.9, Cast: Jab, Result: FailCost}]
  A stun spoils it:
    Units: {hero: {Preset: Boxer}, foe: {}}
    Script: [Cast: Jab, {At: 0.7, Cast: Jab, Result: Buffered}, {At: 0.8, AddTag: State.Stunned}, {At: 0.9, RemoveTag: State.Stunned}]
    Expect: [That: $foe.HP == 999]
