#nullable enable

using System;

namespace GasLab
{
    /// <summary>A place on the ground.</summary>
    public readonly struct Point : IEquatable<Point>
    {
        private readonly Number x;
        private readonly Number y;

        public Point(Number x, Number y) => (this.x, this.y) = (x, y);

        public Number X => x;
        public Number Y => y;

        public static bool operator ==(Point left, Point right) => left.Equals(right);
        public static bool operator !=(Point left, Point right) => !left.Equals(right);

        public bool Equals(Point other) => x == other.x && y == other.y;
        public override bool Equals(object? obj) => obj is Point other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(x, y);
        public override string ToString() => $"({x}, {y})";
    }
}
