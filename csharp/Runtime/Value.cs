#nullable enable

using System;
using System.Collections.Generic;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>An argument, a variable or a cue's parameter. Reading it as another kind than its own throws.</summary>
    public readonly struct Value
    {
        private readonly Number number;
        private readonly bool flag;
        private readonly Point point;
        private readonly EffectId effect;
        /// <summary>Its text, units or items.</summary>
        private readonly object? held;

        public Value(string name, Number number) : this(name, ValueKind.Number) => this.number = number;
        public Value(string name, bool flag) : this(name, ValueKind.Flag) => this.flag = flag;
        /// <summary>The text must be one that the project mentions.</summary>
        public Value(string name, string text) : this(name, ValueKind.Text) => held = text;
        public Value(string name, Point point) : this(name, ValueKind.Point) => this.point = point;
        public Value(string name, params UnitId[] units) : this(name, ValueKind.Units) =>
            held = units ?? throw new ArgumentNullException(nameof(units));

        private Value(string name, ValueKind kind) : this() => (Name, Kind) = (name, kind);

        internal unsafe Value(in gaslab_Value native, Bridge bridge) : this(bridge.NameAt(native.name), native.kind)
        {
            (number, flag, point, effect) = (native.number, native.flag != 0, native.point, native.effect);
            held = Kind switch
            {
                ValueKind.Text => bridge.NameAt(native.text),
                ValueKind.Units => new ReadOnlySpan<UnitId>(native.units, (int)native.unitCount).ToArray(),
                ValueKind.List => ListAt(native.items, native.itemCount, bridge),
                _ => (object?)null,
            };
        }

        public string Name { get; }
        public ValueKind Kind { get; }
        public Number Number => As(ValueKind.Number, number);
        public bool Flag => As(ValueKind.Flag, flag);
        public string Text => (string)As(ValueKind.Text, held)!;
        public Point Point => As(ValueKind.Point, point);
        public EffectId Effect => As(ValueKind.Effect, effect);
        public IReadOnlyList<UnitId> Units => (UnitId[])As(ValueKind.Units, held)!;
        public IReadOnlyList<Value> Items => (Value[])As(ValueKind.List, held)!;

        internal static unsafe Value[] ListAt(gaslab_Value* values, nuint count, Bridge bridge)
        {
            var list = Bridge.ArrayOf<Value>(count);
            for (int i = 0; i < list.Length; i++) list[i] = new Value(values[i], bridge);
            return list;
        }

        internal unsafe gaslab_Value ToNative(Scratch scratch)
        {
            var units = held as UnitId[] ?? Array.Empty<UnitId>();
            return new gaslab_Value
            {
                name = scratch.Text(Name),
                kind = Kind,
                number = number,
                flag = Scratch.Flag(flag),
                text = scratch.Text(held as string),
                point = point,
                effect = effect,
                units = scratch.CopyAll<UnitId>(units),
                unitCount = (nuint)units.Length,
            };
        }

        private T As<T>(ValueKind kind, T value) =>
            Kind == kind ? value : throw new InvalidOperationException($"'{Name}' is of the kind {Kind}, not {kind}.");
    }

    public static class Values
    {
        /// <summary>Throws if there is none of that name.</summary>
        public static Value Named(this IReadOnlyList<Value> values, string name)
        {
            for (int i = 0; i < values.Count; i++)
            {
                if (values[i].Name == name) return values[i];
            }
            throw new KeyNotFoundException($"There is no value named '{name}'.");
        }
    }
}
