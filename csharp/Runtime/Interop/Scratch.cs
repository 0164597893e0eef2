#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace GasLab
{
    /// <summary>
    /// Native memory for a call's arguments and results, so that it pins nothing and leaves no garbage.
    /// </summary>
    internal sealed unsafe class Scratch
    {
        private readonly Stack<IntPtr> blocks = new Stack<IntPtr>();

        public int Mark => blocks.Count;

        public static byte Flag(bool flag) => flag ? (byte)1 : (byte)0;

        public void FreeFrom(int mark)
        {
            while (blocks.Count > mark) Marshal.FreeHGlobal(blocks.Pop());
        }

        /// <summary>Never null, which for a list can mean its default.</summary>
        public T* Room<T>(int count) where T : unmanaged
        {
            blocks.Push(Marshal.AllocHGlobal(checked(Math.Max(count, 1) * sizeof(T))));
            return (T*)blocks.Peek();
        }

        public T* Copy<T>(T item) where T : unmanaged
        {
            T* copy = Room<T>(1);
            *copy = item;
            return copy;
        }

        public T* Optional<T>(T? item) where T : unmanaged => item.HasValue ? Copy(item.Value) : null;

        public T* CopyAll<T>(ReadOnlySpan<T> items) where T : unmanaged
        {
            T* copy = Room<T>(items.Length);
            items.CopyTo(new Span<T>(copy, items.Length));
            return copy;
        }

        public byte* Text(string? text)
        {
            if (text is null) return null;
            if (text.Contains('\0')) throw new ArgumentException("A text for the engine cannot hold U+0000.");
            int size = Encoding.UTF8.GetByteCount(text);
            byte* bytes = Room<byte>(size + 1);
            bytes[Encoding.UTF8.GetBytes(text, new Span<byte>(bytes, size))] = 0;
            return bytes;
        }
    }
}
