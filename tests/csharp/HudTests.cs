using GasLab;

namespace Tests;

/// <summary>Each record arrives with its own values in its own fields.</summary>
internal sealed class HudTests : Game
{
    public void AbilitiesAndCasts()
    {
        var fireball = world.FindAbility("Fireball");
        Equal(Cast("Fireball", new CastDef { Arguments = [new Value("Power", 12.5m)] }), CastResult.Success);
        world.Step(15);
        var view = world.Abilities(mage)[0];
        Equal((view.Ability, view.Name, view.Active, view.Affordable), (fireball, "Fireball", true, false));
        Equal((view.Cooldown, view.FullCooldown, view.Charges, view.MaxCharges, view.Range), (7.75m, 8, 1, 2, 6));
        var dash = world.Ability(mage, world.FindAbility("Dash"));
        Equal((dash.Targeting, dash.Charges, dash.Range), (Targeting.Point, null, null));
        var cost = world.Costs(mage, fireball).Single();
        Equal((cost.Attribute, cost.Name, cost.Amount), (world.FindAttribute("MANA"), "MANA", 30));
        var cast = world.Casts(mage).Single();
        Equal((cast.Target, cast.Point, cast.Timer?.Elapsed, cast.Timer?.Total), (orc, new Point(5, 0), 0.25m, 1));
        Equal(world.AbilityVariables(mage, fireball).Named("Power").Number, 12.5m);
        world.Step(45);
        Equal(world.Current(orc, health), 987.5m);
    }

    public void EffectsAndReasons()
    {
        var instance = Ward();
        world.Step(60);
        var view = world.Effects(mage).Single();
        Equal((view.Instance, view.Name, view.Look.Icon, view.Source), (instance, "Ward", "shield", mage));
        Equal((view.Remaining, view.Duration, view.Shield, world.Unit(mage).Shield), (3, 4, 50, 50));
        Equal(world.DescribeEffect(mage, instance), "Soaks 50 damage.");
        Equal(world.EffectVariables(mage, instance).Named("Hits").Number, 3);
        Equal(world.Tags(mage).Single(), "State.Warded");
        var reason = world.WhyNot(mage, world.FindAbility("Fireball")).Single();
        Equal((reason.Result, reason.Causes.Single()), (CastResult.FailTagRequirement, "Ward"));
        Equal(reason.Message.Args.Contains("State.Warded"), true);
    }

    public void UnitsAndRevival()
    {
        var statue = world.AddUnit(new UnitDef { Level = 3, Facing = 90, Radius = 0, AttributeSets = [] });
        var view = world.Unit(statue);
        Equal((view.Level, view.Facing, view.Radius, view.TimeScale, view.Owner.IsNothing), (3, 90, 0, 1, true));
        var durability = world.FindAttribute("DURABILITY");
        Equal((world.HasAttribute(statue, durability), world.HasAttribute(orc, durability)), (false, true));
        Equal((world.Unit(orc).Team, world.UnitName(mage)), ("红", "Mage#1"));
        world.SetBase(orc, health, 0);
        Equal((world.Unit(orc).Alive, world.Unit(orc).CanMove, world.Revive(orc, 40)), (false, false, true));
        Equal((world.Current(orc, health), world.Variables(orc).Named("Combo").Number), (40, 2));
    }

    public void CuesAndAreas()
    {
        world.Listen(NewsKinds.Cue);
        Cast("Hum", new CastDef { Point = new Point(1, 2) });
        Equal((world.Poll(out var start), world.Poll(out _), start.Cue.Phase), (true, false, CuePhase.Start));
        var values = start.Cue.Parameters;
        Equal((values[0].Number, values[1].Flag, values[2].Text, values[3].Point), (2, true, "red", new Point(1, 2)));
        Equal((values.Named("Who").Units.Single(), values.Named("Beats").Items[1].Number), (mage, 5));
        Throws<InvalidOperationException>(() => _ = values[0].Text, "'Size'");
        var area = world.Areas().Single();
        Equal((area.Name, area.Owner, area.Shape.X, area.Shape.Y, area.Shape.Radius), ("Hum.Pool", mage, 1, 2, 3));
        Equal(world.LastingCues().Single().Serial, start.Cue.Serial);
        world.SendEvent(mage, world.FindTag("Input.Click"));
        world.Step();
        Equal((world.Poll(out var end), end.Cue.Phase, end.Cue.Serial), (true, CuePhase.End, start.Cue.Serial));
    }

    public void NewsOfEveryKindInOrder()
    {
        var bleed =
            new EffectDef { Effect = world.FindEffect("Bleed"), Source = mage, SetByCaller = [new("Depth", 9)] };
        var prepared = world.PrepareEffect(bleed);
        world.Listen(NewsKinds.All);
        world.ApplyPrepared(orc, prepared);
        world.AddTag(orc, world.FindTag("State.Marked"));
        List<News> all = [];
        while (world.Poll(out var news)) all.Add(news);
        var blow = all.Single(each => each.Event.Kind == EventKind.Damage).Event;
        Equal((blow.Unit, blow.Other, blow.Subject, blow.Amount, blow.Effect), (orc, mage, "PURE", 9, "Bleed"));
        var change = all.Single(each => each.Kind == NewsKinds.Attribute).Attribute;
        Equal((change.Attribute, change.BaseBefore, change.Current), (health, 1000, 991));
        Equal((all[^1].Kind, all[^1].Tag.Name, all[^1].Tag.Added), (NewsKinds.Tag, "State.Marked", true));
    }

    public void AListLongerThanTheFirstBuffer()
    {
        var last = Enumerable.Range(0, 2100).Select(_ => world.AddUnit()).ToArray()[^1];
        Equal((world.Units().Count, world.Units()[^1]), (2102, last));
    }

    public void AFrameMakesNoGarbage()
    {
        var lance = world.FindAbility("Lance");
        List<UnitId> units = [];
        List<AbilityView> abilities = [];
        List<EffectView> effects = [];
        List<ProjectileView> projectiles = [];
        Ward();
        world.Listen(NewsKinds.All);
        world.AdjustBase = change => change.To;
        long GarbageOfASecond()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            world.Activate(mage, lance, new CastDef { Point = new Point(9, 0) });
            while (world.Tick % 60 < 59)
            {
                world.Step();
                while (world.Poll(out _)) { }
                foreach (var unit in world.Units(units)) _ = (world.Unit(unit), world.Current(unit, health));
                _ = (world.Abilities(mage, abilities), world.Effects(mage, effects), world.Projectiles(projectiles));
            }
            world.Step();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
        GarbageOfASecond();
        Equal((GarbageOfASecond(), world.Current(orc, health)), (0, 900));
    }
}
