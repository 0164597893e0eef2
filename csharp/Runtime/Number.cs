#nullable enable

using System;
using System.Globalization;

namespace GasLab
{
    /// <summary>
    /// The simulation's only kind of number: a count of millionths, the same on every platform. To multiply or divide
    /// in a callback, go through <see cref="decimal"/>, which is exact everywhere too.
    /// </summary>
    public readonly struct Number : IEquatable<Number>, IComparable<Number>
    {
        private const long Scale = 1_000_000;

        private Number(long millionths) => Millionths = millionths;

        public long Millionths { get; }

        public static Number FromMillionths(long millionths) => new Number(millionths);

        /// <summary>Halves go away from 0, what is out of range gives the furthest number, and NaN gives 0.</summary>
        public static Number Nearest(double value) => Native.gaslab_nearest(value);

        public static implicit operator Number(int whole) => new Number(whole * Scale);
        public static implicit operator Number(decimal value) =>
            new Number((long)decimal.Round(value * Scale, MidpointRounding.AwayFromZero));
        public static explicit operator Number(double value) => Nearest(value);
        public static explicit operator decimal(Number number) => (decimal)number.Millionths / Scale;
        public static explicit operator double(Number number) => (double)number.Millionths / Scale;
        public static explicit operator float(Number number) => (float)(double)number;

        public static Number operator +(Number left, Number right) =>
            new Number(checked(left.Millionths + right.Millionths));
        public static Number operator -(Number left, Number right) =>
            new Number(checked(left.Millionths - right.Millionths));
        public static Number operator -(Number number) => new Number(checked(-number.Millionths));
        public static bool operator ==(Number left, Number right) => left.Millionths == right.Millionths;
        public static bool operator !=(Number left, Number right) => left.Millionths != right.Millionths;
        public static bool operator <(Number left, Number right) => left.Millionths < right.Millionths;
        public static bool operator >(Number left, Number right) => left.Millionths > right.Millionths;
        public static bool operator <=(Number left, Number right) => left.Millionths <= right.Millionths;
        public static bool operator >=(Number left, Number right) => left.Millionths >= right.Millionths;

        public int CompareTo(Number other) => Millionths.CompareTo(other.Millionths);
        public bool Equals(Number other) => this == other;
        public override bool Equals(object? obj) => obj is Number other && this == other;
        public override int GetHashCode() => Millionths.GetHashCode();

        /// <summary>The exact decimal, with no trailing zeros, in any culture.</summary>
        public override string ToString() => ((decimal)this).ToString("0.######", CultureInfo.InvariantCulture);
    }
}
