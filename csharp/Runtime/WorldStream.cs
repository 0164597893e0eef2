#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>A running world as bytes, for the sandbox to show. The game carries them.</summary>
    [SuppressMessage("Naming", "CA1711", Justification = "It is a stream in the other languages' APIs too.")]
    public sealed unsafe class WorldStream : IDisposable
    {
        private readonly Bridge bridge;
        private readonly gaslab_Stream handle;

        internal WorldStream(Bridge bridge, gaslab_Stream handle) => (this.bridge, this.handle) = (bridge, handle);

        /// <summary>
        /// What has happened since the last call, which piles up until then; it may be nothing. Send it to the sandbox
        /// as one binary message, or add it to the end of a <c>.gasrec</c> file.
        /// </summary>
        public byte[] Take()
        {
            using var scope = bridge.Enter();
            var output = new Output<byte>(bridge);
            while (output.WasShort(
                gaslab_take(bridge.Pointer, handle, output.Items, output.Capacity, &output.Count))) { }
            return output.Filled.ToArray();
        }

        /// <summary>
        /// Takes one whole message from the sandbox, which is an edit, and reloads the world. Whoever can reach this
        /// call can change the game's rules.
        /// </summary>
        /// <returns>What the world now runs, to be disposed of; or null if the edit has errors.</returns>
        public Project? Receive(ReadOnlySpan<byte> message)
        {
            using var scope = bridge.Enter();
            gaslab_Project project;
            fixed (byte* bytes = message)
                bridge.Check(gaslab_receive(bridge.Pointer, handle, bytes, (nuint)message.Length, &project));
            return project.value == 0 ? null : new Project(bridge, project);
        }

        public void Dispose() => bridge.Destroy(handle, gaslab_destroyStream);
    }
}
