using GasLab;

namespace Tests;

/// <summary>A mage, and an orc 5 to its east, in tests/c/game.yaml.</summary>
internal abstract class Game : IDisposable
{
    protected readonly Context context = new();
    protected readonly Project project;
    protected readonly World world;
    protected readonly UnitId mage, orc;
    protected readonly AttributeId health;

    protected Game()
    {
        context.AddAction(new ExtensionDef { Name = "Shove" }, (acting, call) => Shove(acting, call));
        context.AddCalculation(
            new ExtensionDef { Name = "halved", Fields = [new FieldDef { Name = "x" }] },
            values => (decimal)values[0].Number / 2);
        context.AddSearch(new ExtensionDef { Name = "FindInSight" }, (asking, _) => asking.Units());
        project = context.Load(Changed("Tags", "Tags"));
        world = project.CreateWorld(new WorldDef { KeepsLog = true });
        mage = world.AddUnit(new UnitDef { Preset = world.FindPreset("Mage") });
        orc = world.AddUnit(new UnitDef { Team = "红", Position = new Point(5, 0) });
        health = world.FindAttribute("HP");
    }

    protected Action<World, Call> Shove { get; set; } = (world, call) =>
    {
        var at = world.Unit(call.Target).Position;
        world.SetPosition(call.Target, new Point(at.X + call.Arguments.Named("By").Number, at.Y));
    };

    public void Dispose() => context.Dispose();

    protected static SourceFile Changed(string from, string to) =>
        new("game.yaml", File.ReadAllText("game.yaml").Replace(from, to));

    protected CastResult Cast(string ability, CastDef cast = default) =>
        world.Activate(mage, world.FindAbility(ability), cast);

    protected InstanceId Ward() =>
        world.ApplyEffect(mage, new EffectDef { Effect = world.FindEffect("Ward") }).Instance;

    protected static void Equal<T>(T actual, T expected)
    {
        if (!Equals(actual, expected)) throw new InvalidOperationException($"Got {actual}, and not {expected}.");
    }

    protected static void Throws<T>(Action call, string words) where T : Exception
    {
        try
        {
            call();
        }
        catch (T error) when (error.Message.Contains(words))
        {
            return;
        }
        throw new InvalidOperationException($"No {typeof(T).Name} was thrown.");
    }
}
