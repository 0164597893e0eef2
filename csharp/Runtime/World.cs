#nullable enable

using System;
using System.Collections.Generic;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>A world that a game drives. A wrong call throws, and changes nothing.</summary>
    /// <remarks>
    /// A method that returns a list empties and fills <c>into</c> if it is given one, and so makes no garbage.
    /// The hooks may ask, but not command. They are part of the rules, so every peer and every replay needs the same.
    /// An exception in one is a run error, and leaves the change as it was.
    /// </remarks>
    public sealed unsafe partial class World : IDisposable
    {
        private readonly Bridge bridge;
        private readonly gaslab_World handle;
        private Func<PendingChange, Number>? adjustBase;
        private Func<PendingMove, Obstacle?>? adjustMove;
        private Func<PendingFlight, Point?>? blockFlight;
        private int lastSaveSize;

        internal World(Bridge bridge, gaslab_World handle) => (this.bridge, this.handle) = (bridge, handle);

        /// <summary>So that an action or a search can find the game's side of its world.</summary>
        public object? UserData { get; set; }

        /// <summary>Returns the base value to use in place of the one that is about to be set.</summary>
        public Func<PendingChange, Number>? AdjustBase { get => adjustBase; set => SetHook(ref adjustBase, value); }

        /// <summary>Returns what the game's walls do to a move, or null if the way is clear.</summary>
        public Func<PendingMove, Obstacle?>? AdjustMove { get => adjustMove; set => SetHook(ref adjustMove, value); }

        /// <summary>Returns where a projectile meets one of the game's walls, or null if it meets none.</summary>
        public Func<PendingFlight, Point?>? BlockFlight { get => blockFlight; set => SetHook(ref blockFlight, value); }

        /// <summary>Takes the oldest news of the kinds that <see cref="Listen"/> chose, if there is any.</summary>
        public bool Poll(out News news)
        {
            using var scope = bridge.Enter();
            gaslab_News native;
            bridge.Check(gaslab_poll(bridge.Pointer, handle, &native));
            news = new News(native, bridge);
            return native.kind != NewsKinds.None;
        }

        /// <summary>All of the world at this moment, in memory.</summary>
        public Snapshot CreateSnapshot()
        {
            using var scope = bridge.Enter();
            gaslab_Snapshot snapshot;
            bridge.Check(gaslab_createSnapshot(bridge.Pointer, handle, &snapshot));
            return new Snapshot(bridge, snapshot);
        }

        /// <summary>Takes a snapshot of any world of the same loaded project. There is no news of the jump.</summary>
        public void Restore(Snapshot snapshot)
        {
            using var scope = bridge.Enter();
            bridge.Check(gaslab_restore(bridge.Pointer, handle, snapshot.Handle));
        }

        /// <summary>All that a snapshot has, as versioned bytes for any process or platform.</summary>
        public byte[] Save()
        {
            using var scope = bridge.Enter();
            // With room to spare, as a buffer that is too short costs a second save.
            var output = new Output<byte>(bridge, Math.Max(128 << 10, lastSaveSize + lastSaveSize / 2));
            while (output.WasShort(
                gaslab_save(bridge.Pointer, handle, output.Items, output.Capacity, &output.Count))) { }
            lastSaveSize = output.Filled.Length;
            return output.Filled.ToArray();
        }

        /// <summary>
        /// Makes it the world that was saved, and returns what changed files could not take along. Damaged bytes throw,
        /// but forged ones may not be noticed: load only what you, your server or your testers saved.
        /// </summary>
        public List<Loss> Load(ReadOnlySpan<byte> save)
        {
            using var scope = bridge.Enter();
            fixed (byte* bytes = save) bridge.Check(gaslab_load(bridge.Pointer, handle, bytes, (nuint)save.Length));
            return Losses();
        }

        /// <summary>
        /// Goes on under other files. Its hooks, streams and ids stay good; earlier snapshots do not.
        /// </summary>
        public List<Loss> Reload(Project project)
        {
            using var scope = bridge.Enter();
            bridge.Check(gaslab_reload(bridge.Pointer, handle, project.Handle));
            return Losses();
        }

        /// <summary>Follows the world from now on, for one connection or file. It changes no hash.</summary>
        public WorldStream CreateStream()
        {
            using var scope = bridge.Enter();
            gaslab_Stream stream;
            bridge.Check(gaslab_createStream(bridge.Pointer, handle, &stream));
            return new WorldStream(bridge, stream);
        }

        public void Dispose() => bridge.Destroy(handle);

        private void SetHook<T>(ref T field, T hook)
        {
            using var scope = bridge.Enter();
            T earlier = field;
            field = hook;
            var hooks = new gaslab_Hooks
            {
                adjustBase = adjustBase is null ? default : Callbacks.AdjustBase,
                adjustMove = adjustMove is null ? default : Callbacks.AdjustMove,
                blockFlight = blockFlight is null ? default : Callbacks.BlockFlight,
            };
            Status status = gaslab_setHooks(bridge.Pointer, handle, &hooks);
            if (status != Status.Ok) field = earlier;
            bridge.Check(status);
        }
    }
}
