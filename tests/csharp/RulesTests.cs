using GasLab;

namespace Tests;

/// <summary>The game's own actions and physics.</summary>
internal sealed class RulesTests : Game
{
    public void ActionsCalculationsAndSearches()
    {
        GC.Collect();
        Cast("Gust");
        Cast("Glare");
        Equal((world.Unit(orc).Position, world.Current(orc, health)), (new Point(8, 0), 993));
        using var ambush = project.CreateWorld(new WorldDef { Scenario = "Ambush" });
        Equal(ambush.Unit(ambush.FindUnit("wolf")).Position.X, 2);
    }

    public void AnExceptionIsARunError()
    {
        Shove = (acting, _) => acting.Step();
        Cast("Gust");
        var error = world.Diagnostics().Single();
        Equal(error.Message.Text.Contains("A callback may only"), true);
        Equal((error.Place?.File, error.Tick), ("game.yaml", 0));
    }

    public void StandInsRunOnlyIfAllowed()
    {
        var file = new SourceFile("a.yaml", "Actions: {Pull: {StandIn: [Damage: 1]}}");
        Equal(context.Load(file).Ok, false);
        context.AllowStandIns();
        Equal(context.Load(file).Ok, true);
    }

    public void ARefusedExtensionChangesNothing()
    {
        Throws<GasLabException>(() => context.AddAction(new ExtensionDef { Name = "Damage" }, Shove), "Damage");
        ExtensionDef listed = new() { Name = "Pull", Fields = [new FieldDef { Name = "By", Type = ValueKind.List }] };
        Throws<GasLabException>(() => context.AddAction(listed, Shove), "A field must be");
        context.AddAction(new ExtensionDef { Name = "Pull" }, Shove);
        Equal(context.Load(Changed("Shove: halved(6)", "Pull")).Ok, true);
    }

    public void TheGamesWallStopsADashAndAProjectile()
    {
        world.AdjustMove = move =>
            move is { Kind: MoveKind.Dash, Ability: "Dash" } && move.To.X > 2 ? new Obstacle { At =
                new Point(2, 0) } : null;
        world.BlockFlight = flight => flight.To.X > 3 ? new Point(3, 0) : null;
        var east = new CastDef { Point = new Point(9, 0) };
        Cast("Dash", east);
        world.Step(60);
        Cast("Lance", east);
        world.Step(60);
        Equal((world.Unit(mage).Position.X, world.Current(orc, health)), (2, 1000));
        world.BlockFlight = null;
        Cast("Lance", east);
        world.Step(60);
        Equal(world.Current(orc, health), 950);
    }

    public void TheGameReportsAHitAndAdjustsIt()
    {
        world.AdjustBase = change => change.To - 1;
        Cast("Lance", new CastDef { Point = new Point(0, 9) });
        var lance = world.Projectiles().Single();
        Equal((lance.Name, lance.Facing, lance.Radius), ("Lance.Tip", 90, 0.5m));
        Equal((world.HitWithProjectile(lance.Serial, orc), world.Current(orc, health)), (true, 949));
        Equal(world.EndProjectile(lance.Serial), false);
    }
}
