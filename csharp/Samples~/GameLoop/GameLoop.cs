using UnityEngine;

namespace GasLab.Samples
{
    /// <summary>Put it on any object, and drag skills.yaml to its Skills.</summary>
    public sealed class GameLoop : MonoBehaviour
    {
        public TextAsset Skills;

        private Context context;
        private World world;
        private AbilityId firebolt;
        private AttributeId health;
        private UnitId mage;
        private UnitId ogre;
        private double ticksOwed;

        private void OnEnable()
        {
            context = new Context();
            using var project = context.Load(new SourceFile("skills.yaml", Skills.bytes));
            foreach (var each in project.Diagnostics()) Debug.LogWarning(each.Message.Text);

            world = project.CreateWorld(new WorldDef { Seed = 7 });
            firebolt = world.FindAbility("Firebolt");
            health = world.FindAttribute("HP");
            mage = world.AddUnit(new UnitDef { Preset = world.FindPreset("Mage") });
            ogre = world.AddUnit(new UnitDef { Team = "Red", Position = new Point(5, 0) });
            world.Listen(NewsKinds.Cue);
        }

        private void Update()
        {
            // The world keeps its own rate, whatever the frames' is.
            for (ticksOwed += Time.deltaTime * world.TickRate; ticksOwed >= 1 && world.Unit(ogre).Alive; ticksOwed--)
            {
                world.Activate(mage, firebolt, new CastDef { Target = ogre });
                world.Step();
                while (world.Poll(out var news))
                    Debug.Log($"{news.Cue.Tick}: {news.Cue.Name}, {world.Current(news.Cue.Unit, health)} HP left");
            }
        }

        // Unity calls this before it reloads scripts too.
        private void OnDisable() => context.Dispose();
    }
}
