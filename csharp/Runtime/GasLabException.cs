#nullable enable

using System;

namespace GasLab
{
    /// <summary>A call that the engine refused, which has changed nothing unless it stopped its world.</summary>
    public sealed class GasLabException : Exception
    {
        internal GasLabException(Status status, string message) : base(message) => Status = status;

        public Status Status { get; }
    }
}
