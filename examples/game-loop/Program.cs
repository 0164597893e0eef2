using GasLab;

using var context = new Context();
using var project = context.Load(new SourceFile("skills.yaml", File.ReadAllBytes("skills.yaml")));
foreach (var each in project.Diagnostics()) Console.Error.WriteLine(each.Message.Text);

using var world = project.CreateWorld(new WorldDef { Seed = 7 });
var firebolt = world.FindAbility("Firebolt");
var health = world.FindAttribute("HP");
var mage = world.AddUnit(new UnitDef { Preset = world.FindPreset("Mage") });
var ogre = world.AddUnit(new UnitDef { Team = "Red", Position = new Point(5, 0) });
world.Listen(NewsKinds.Cue);

while (world.Unit(ogre).Alive)
{
    world.Activate(mage, firebolt, new CastDef { Target = ogre }); // Fails harmlessly while it cools down.
    world.Step();
    while (world.Poll(out var news))
        Console.WriteLine($"{news.Cue.Tick}: {news.Cue.Name}, {world.Current(news.Cue.Unit, health)} HP left");
}
Console.WriteLine($"The ogre fell on tick {world.Tick}. Hash: {world.Hash()}");
