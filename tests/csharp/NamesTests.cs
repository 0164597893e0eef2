using GasLab;
using GasLabNames;

namespace Tests;

/// <summary>What `gaslab generate` prints for names.yaml, which is compiled into this program.</summary>
internal sealed class NamesTests : Game
{
    public void EachConstantFindsItsDefinition()
    {
        var named = context.Load(new SourceFile("names.yaml", File.ReadAllBytes("names.yaml"))).CreateWorld();
        var ids = typeof(Effects).GetFields().Select(each => named.FindEffect((string)each.GetValue(null)));
        Equal(ids.Distinct().Count(), 9);
        Equal((Effects.火球, Effects.class_, Tags.State_Buff_PowerUp), ("火球", "class", "State.Buff.PowerUp"));
    }
}
