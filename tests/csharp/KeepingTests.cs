using System.Text;
using GasLab;

namespace Tests;

/// <summary>Snapshots, saves, logs and streams, and disposing of them.</summary>
internal sealed class KeepingTests : Game
{
    public void ASnapshotASaveAndALogGiveOneHash()
    {
        Cast("Fireball");
        world.Step(30);
        using var snapshot = world.CreateSnapshot();
        World restored = project.CreateWorld(), loaded = project.CreateWorld(), replayed = project.CreateWorld();
        restored.Restore(snapshot);
        Equal(loaded.Load(world.Save()).Count, 0);
        replayed.Replay(world.Log());
        Equal(replayed.IsReplaying, true);
        replayed.Step(30);
        Equal((restored.Hash(), loaded.Hash(), replayed.Hash()), (world.Hash(), world.Hash(), world.Hash()));
    }

    public void ChangedFilesSayWhatWasLost()
    {
        Ward();
        using var changed = context.Load(Changed("  Ward:", "  Guard:"));
        var losses = changed.CreateWorld().Load(world.Save());
        Equal(string.Join(' ', losses.Select(each => each.Kind).Order()), "Effect Log");
        var loss = losses.Single(each => each.Kind == LossKind.Effect);
        Equal((loss.Name, loss.Unit), ("Ward", mage));
        Equal(world.Reload(changed).Count(each => each.Message.Text == loss.Message.Text), 1);
        Cast("Gust");
        Equal(world.Unit(orc).Position.X, 8);
    }

    public void AStreamTakesAnEdit()
    {
        static string Record(string kind, string body) => $"{kind} {Encoding.UTF8.GetByteCount(body)}\n{body}\n";
        static string TextOf(SourceFile file) => Encoding.UTF8.GetString(file.Bytes.Span);
        static byte[] Edit(SourceFile file) => Encoding.UTF8.GetBytes(
            "gaslab-edit 1\n" + Record("project", Record("name", file.Name) + Record("text", TextOf(file))));

        using var stream = world.CreateStream();
        Equal((Encoding.UTF8.GetString(stream.Take()).Contains("Soaks"), stream.Take().Length), (true, 0));
        Equal(stream.Receive(Edit(Changed("Cooldown", "Cooldwn"))), null);
        var changed = Changed("halved(6)", "halved(2)");
        using var reloaded = stream.Receive(Edit(changed));
        Equal(TextOf(reloaded.Files().Single()), TextOf(changed));
        Cast("Gust");
        Equal(world.Unit(orc).Position.X, 6);
    }

    public void WrongCallsThrow()
    {
        Throws<GasLabException>(() => world.FindAbility("Firebal"), "Did you mean Fireball?");
        Throws<ArgumentNullException>(() => world.FindAbility(null), "name");
        Throws<ArgumentException>(() => world.FindAbility("Dash\0"), "U+0000");
        Throws<GasLabException>(() => world.Unit(default), "unit");
        using var other = new Context();
        Throws<ObjectDisposedException>(() => world.Reload(other.Load()), "never was this context's");
        world.Dispose();
        world.Dispose();
        Throws<ObjectDisposedException>(() => world.Step(), "world");
        context.Dispose();
        project.Dispose();
        Throws<ObjectDisposedException>(() => project.CreateWorld(), "");
    }

    public void AContextOutlastsTheCallThatDisposesOfIt()
    {
        Shove = (_, _) => context.Dispose();
        Equal(Cast("Gust"), CastResult.Success);
        Throws<ObjectDisposedException>(() => world.Step(), "");
    }

    public void ThreadsTakeTurns()
    {
        Parallel.For(0, 400, _ => Cast("Gust"));
        Equal(world.Unit(orc).Position.X, 5 + (400 * 3));
    }

    public void NumbersAreExact()
    {
        Equal((((Number)(-0.0000005m)).ToString(), ((Number)1200).ToString()), ("-0.000001", "1200"));
        Equal(((Number)0.1, (Number)double.NaN, Number.Nearest(1e30).Millionths), (0.1m, 0, long.MaxValue));
        world.SetLevel(mage, 2.000001m);
        Equal((decimal)world.Unit(mage).Level, 2.000001m);
    }
}
