# Title: Coin Storm, in Lua
# Mechanic: Scripts
Description: >
  Lua, for what is easier as a program: a scripted
  calculation sets a price, and RunScript pays it out
  in coins, one hit for each.

Abilities:
  CoinStorm:
    Color: gold
    Icon: coins
    Variables: {Casts: 0}
    MainActions:
      # A script keeps nothing but `var`, the skill's
      # variables. `eval` reads any expression, and
      # `act` runs any action that does not wait.
      - RunScript: |
          var.Casts = math.min(var.Casts + 1, 8)
          local owed = eval("30 * Fibonacci($Casts)")
          for _, coin in ipairs({100, 50, 10}) do
            while owed >= coin do
              act("Damage", {
                Target = target,
                Amount = coin,
              })
              owed = owed - coin
            end
          end

Calculations:
  # A function for any expression: 1, 1, 2, 3, 5, 8…
  Fibonacci:
    Parameters: [N]
    Script: |
      local last, now = 0, 1
      for _ = 2, var.N do
        last, now = now, last + now
      end
      return now

Effects:
  # Plays a cue for each hit, to count them by.
  Piggybank:
    Duration: Infinite
    Triggers:
      - Event: Event.Damage.Taken
        Actions: [{PlayCue: Clink}]

Cues:
  Clink: {Text: Clink, Look: Sparkle, Color: gold}

Scenarios:
  Six payments:
    Duration: 7
    Units:
      gambler: {Abilities: [CoinStorm]}
      debtor: {Effects: [Piggybank]}
    Script:
      - {At: 1, Every: 1, Until: 6, Cast: CoinStorm}
    Expect:
      # 30 is three tens.
      - At: 1
        That:
          - $debtor.damageTaken == 30
          - $debtor.played(Clink) == 3
      # 30 + 30 + 60 + 90 + 150 + 240 = 600, paid in
      #  3 +  3 +  2 +  5 +   2 +   6 = 21 coins.
      - That:
          - $debtor.damageTaken == 600
          - $debtor.played(Clink) == 21
          - Fibonacci(10) == 55
