#nullable enable

using System;

namespace GasLab
{
    /// <summary>
    /// A buffer for the library to fill. Make the call again for as long as it <see cref="WasShort"/>.
    /// </summary>
    internal unsafe struct Output<T> where T : unmanaged
    {
        public T* Items;
        public nuint Capacity;
        public nuint Count;
        private readonly Bridge bridge;

        public Output(Bridge bridge, int bytes = 16 << 10)
        {
            this.bridge = bridge;
            Items = bridge.Scratch.Room<T>(bytes / sizeof(T));
            Capacity = (nuint)(bytes / sizeof(T));
            Count = 0;
        }

        public readonly ReadOnlySpan<T> Filled => new ReadOnlySpan<T>(Items, (int)Count);

        /// <summary>If so, it now has the room. Any other failure throws.</summary>
        public bool WasShort(Status status)
        {
            if (status != Status.ShortBuffer)
            {
                bridge.Check(status);
                return false;
            }
            Items = bridge.Scratch.Room<T>(checked((int)Count));
            Capacity = Count;
            return true;
        }
    }
}
