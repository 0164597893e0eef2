#nullable enable

using System;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>All of a world at one moment.</summary>
    public sealed class Snapshot : IDisposable
    {
        private readonly Bridge bridge;

        internal Snapshot(Bridge bridge, gaslab_Snapshot handle) => (this.bridge, Handle) = (bridge, handle);

        internal gaslab_Snapshot Handle { get; }

        public void Dispose() => bridge.Destroy(Handle, gaslab_destroySnapshot);
    }
}
