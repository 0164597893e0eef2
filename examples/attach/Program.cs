// An endless fight in real time, which the sandbox can attach to. Run it in this folder.
using System.Diagnostics;
using Attach;
using GasLab;

bool attach = false;
ushort port = 4278;
string[] origins = ["http://127.0.0.1:4277", "http://localhost:4277"]; // Those of `gaslab serve`.
for (int i = 0; i < args.Length; i++)
{
    bool hasValue = i + 1 < args.Length;
    if (args[i] == "--attach") attach = true;
    else if (args[i] == "--origin" && hasValue) origins = [args[++i]];
    else if (args[i] != "--port" || !hasValue || !ushort.TryParse(args[++i], out port) || port == 0)
    {
        Console.Error.WriteLine("Usage: Attach [--attach] [--port N] [--origin URL]");
        return 1;
    }
}

using var context = new Context();
using var project = context.Load(new SourceFile("fight.yaml", File.ReadAllBytes("fight.yaml")));
foreach (var each in project.Diagnostics()) Console.Error.WriteLine(each.Message.Text);
using var world = project.CreateWorld();
world.AddUnit(new UnitDef { Preset = world.FindPreset("Mage") });
world.AddUnit(new UnitDef { Preset = world.FindPreset("Ogre"), Team = "Red", Position = new Point(6, 0) });

using var server = attach ? new SandboxServer(world, port, origins) : null;
Console.WriteLine(
    attach ? $"Fighting. Open {origins[0]}/#attach={port}" : "Fighting. Start it with --attach to let the sandbox in.");

List<UnitId> units = [];
List<AbilityView> abilities = [];
var clock = Stopwatch.StartNew();
for (var due = TimeSpan.Zero; ; due += TimeSpan.FromSeconds(1.0 / world.TickRate))
{
    if (due - clock.Elapsed is { Ticks: > 0 } early) Thread.Sleep(early);
    PlayTick();
    server?.Serve();
}

// It keeps no ids of abilities, so an edit may add and remove them.
void PlayTick()
{
    bool isTimeToRise = world.Tick % (15 * world.TickRate) == 0;
    foreach (var unit in world.Units(units))
    {
        if (isTimeToRise) world.Revive(unit);
        foreach (var each in world.Abilities(unit, abilities))
        {
            if (each.HasButton && world.CanActivate(unit, each.Ability) == CastResult.Success)
                world.Activate(unit, each.Ability);
        }
    }
    world.Step();
}
