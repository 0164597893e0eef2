#nullable enable

using System;
using System.Text;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>One of a project's files.</summary>
    public readonly struct SourceFile
    {
        public SourceFile(string name, ReadOnlyMemory<byte> bytes) => (Name, Bytes) = (name, bytes);

        public SourceFile(string name, string text) : this(name, Encoding.UTF8.GetBytes(text)) { }

        internal unsafe SourceFile(in gaslab_SourceFile native)
            : this(Bridge.TextAt(native.name), new ReadOnlySpan<byte>(native.bytes, (int)native.size).ToArray()) { }

        /// <summary>A path with <c>/</c>. Its ending says whether it is Lua, a table or YAML.</summary>
        public string Name { get; }
        /// <summary>UTF-8, or UTF-16 with a byte order mark.</summary>
        public ReadOnlyMemory<byte> Bytes { get; }

        internal unsafe gaslab_SourceFile ToNative(Scratch scratch) => new gaslab_SourceFile
        {
            name = scratch.Text(Name),
            bytes = scratch.CopyAll(Bytes.Span),
            size = (nuint)Bytes.Length,
        };
    }
}
