#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>
    /// A native context, and what this side keeps for it. Every call is made within <see cref="Enter"/>.
    /// </summary>
    internal sealed unsafe class Bridge : IDisposable
    {
        [ThreadStatic] private static Bridge? current;

        private readonly ContextHandle handle = new ContextHandle();
        private readonly Dictionary<long, string> names = new Dictionary<long, string> { [0] = "" };
        private readonly Dictionary<ulong, World> worlds = new Dictionary<ulong, World>();
        private readonly List<Delegate> functions = new List<Delegate>();

        /// <summary>The one whose call this thread is in, which is how a callback finds its way back.</summary>
        public static Bridge Current => current!;

        public IntPtr Pointer => handle.DangerousGetHandle();
        public Scratch Scratch { get; } = new Scratch();

        public Scope Enter() => new Scope(this);

        public void Check(Status status)
        {
            if (status == Status.Ok) return;
            string why = TextAt(gaslab_error(Pointer));
            throw status switch
            {
                Status.NullPointer => new ArgumentNullException(null, why),
                Status.StaleHandle => new ObjectDisposedException(null, why),
                _ => (Exception)new GasLabException(status, why),
            };
        }

        /// <summary>A name keeps its address, so each is decoded once.</summary>
        public string NameAt(byte* name)
        {
            if (!names.TryGetValue((long)name, out string? text)) names.Add((long)name, text = TextAt(name));
            return text;
        }

        public static string TextAt(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        public static string TextAt(byte* text, nuint size) => Encoding.UTF8.GetString(text, checked((int)size));

        public static T[] ArrayOf<T>(nuint count) => count == 0 ? Array.Empty<T>() : new T[(int)count];

        public static List<T> Emptied<T>(List<T>? list)
        {
            list?.Clear();
            return list ?? new List<T>();
        }

        /// <summary>A scenario's set-up may call an action before the world has been returned.</summary>
        public World WorldOf(gaslab_World world)
        {
            if (!worlds.TryGetValue(world.value, out World? known))
                worlds.Add(world.value, known = new World(this, world));
            return known;
        }

        /// <summary>Returns what to pass as the function's user data.</summary>
        public void* Keep(Delegate run)
        {
            functions.Add(run ?? throw new ArgumentNullException(nameof(run)));
            return (void*)(functions.Count - 1);
        }

        public T Kept<T>(void* userData) where T : Delegate => (T)functions[(int)userData];

        /// <summary>It is no mistake if the thing, or all of the context, has gone already.</summary>
        public void Destroy<T>(T thing, Func<IntPtr, T, Status> destroy)
        {
            lock (handle)
            {
                if (handle.IsClosed) return;
                using var scope = Enter();
                Status status = destroy(Pointer, thing);
                if (status != Status.StaleHandle) Check(status);
            }
        }

        public void Destroy(gaslab_World world)
        {
            lock (handle)
            {
                Destroy(world, gaslab_destroyWorld);
                worlds.Remove(world.value);
            }
        }

        /// <summary>From a callback, it takes effect once the outermost call is over.</summary>
        public void Dispose()
        {
            lock (handle) handle.Dispose();
        }

        /// <summary>Keeps other threads out, and the context and the call's scratch memory alive.</summary>
        public readonly ref struct Scope
        {
            private readonly Bridge bridge;
            private readonly Bridge? outer;
            private readonly int mark;

            public Scope(Bridge entered)
            {
                bool isHeld = false;
                entered.handle.DangerousAddRef(ref isHeld);
                Monitor.Enter(entered.handle);
                (bridge, outer, mark) = (entered, current, entered.Scratch.Mark);
                current = entered;
            }

            public void Dispose()
            {
                current = outer;
                bridge.Scratch.FreeFrom(mark);
                bridge.handle.DangerousRelease();
                Monitor.Exit(bridge.handle);
            }
        }

        private sealed class ContextHandle : SafeHandle
        {
            public ContextHandle() : base(IntPtr.Zero, ownsHandle: true)
            {
                IntPtr context;
                Status status = gaslab_createContext(Abi, &context);
                if (status == Status.WrongAbi)
                    throw new GasLabException(status, "The native library is of another release than this package.");
                if (status != Status.Ok) throw new GasLabException(status, "No context could be made.");
                SetHandle(context);
            }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle() => gaslab_destroyContext(handle) == Status.Ok;
        }
    }
}
