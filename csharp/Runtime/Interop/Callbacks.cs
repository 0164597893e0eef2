#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>IL2CPP knows this by its name, and lets native code call only static methods that have it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }

    /// <summary>The functions that the library calls. No exception may leave one, so each returns its text.</summary>
    internal static unsafe class Callbacks
    {
        /// <summary>A pointer does not keep its delegate alive.</summary>
        private static readonly List<Delegate> Alive = new List<Delegate>();

        public static readonly IntPtr Action = PointerTo<gaslab_Action>(OnAction);
        public static readonly IntPtr Calculation = PointerTo<gaslab_Calculation>(OnCalculation);
        public static readonly IntPtr Search = PointerTo<gaslab_Search>(OnSearch);
        public static readonly IntPtr AdjustBase = PointerTo<gaslab_AdjustBase>(OnAdjustBase);
        public static readonly IntPtr AdjustMove = PointerTo<gaslab_AdjustMove>(OnAdjustMove);
        public static readonly IntPtr BlockFlight = PointerTo<gaslab_BlockFlight>(OnBlockFlight);

        private static IntPtr PointerTo<T>(T callback) where T : Delegate
        {
            Alive.Add(callback);
            return Marshal.GetFunctionPointerForDelegate(callback);
        }

        private static byte* Failure(Exception error) =>
            Bridge.Current.Scratch.Text(error.Message?.Replace('\0', ' ') ?? "?");

        [MonoPInvokeCallback(typeof(gaslab_Action))]
        private static byte* OnAction(IntPtr context, gaslab_World world, gaslab_Call* call, void* userData)
        {
            var bridge = Bridge.Current;
            try
            {
                bridge.Kept<Action<World, Call>>(userData)(bridge.WorldOf(world), new Call(*call, bridge));
                return null;
            }
            catch (Exception error) { return Failure(error); }
        }

        [MonoPInvokeCallback(typeof(gaslab_Calculation))]
        private static byte* OnCalculation(gaslab_Value* arguments, nuint count, Number* result, void* userData)
        {
            var bridge = Bridge.Current;
            try
            {
                var run = bridge.Kept<Func<IReadOnlyList<Value>, Number>>(userData);
                *result = run(Value.ListAt(arguments, count, bridge));
                return null;
            }
            catch (Exception error) { return Failure(error); }
        }

        [MonoPInvokeCallback(typeof(gaslab_Search))]
        private static byte* OnSearch(
            IntPtr context, gaslab_World world, gaslab_Call* call, UnitId** found, nuint* count, void* userData)
        {
            var bridge = Bridge.Current;
            try
            {
                var run = bridge.Kept<Func<World, Call, IReadOnlyList<UnitId>>>(userData);
                var units = run(bridge.WorldOf(world), new Call(*call, bridge));
                int size = units.Count;
                *found = bridge.Scratch.Room<UnitId>(size);
                for (int i = 0; i < size; i++) (*found)[i] = units[i];
                *count = (nuint)size;
                return null;
            }
            catch (Exception error) { return Failure(error); }
        }

        [MonoPInvokeCallback(typeof(gaslab_AdjustBase))]
        private static byte* OnAdjustBase(
            IntPtr context, gaslab_World world, gaslab_PendingChange* change, Number* result, void* userData)
        {
            var bridge = Bridge.Current;
            try
            {
                *result = bridge.WorldOf(world).AdjustBase!(new PendingChange(*change, bridge));
                return null;
            }
            catch (Exception error) { return Failure(error); }
        }

        [MonoPInvokeCallback(typeof(gaslab_AdjustMove))]
        private static byte* OnAdjustMove(
            IntPtr context, gaslab_World world, gaslab_PendingMove* move, byte* blocked, gaslab_Obstacle* obstacle,
            void* userData)
        {
            var bridge = Bridge.Current;
            try
            {
                Obstacle? met = bridge.WorldOf(world).AdjustMove!(new PendingMove(*move, bridge));
                *blocked = Scratch.Flag(met.HasValue);
                *obstacle = met.GetValueOrDefault().ToNative(bridge.Scratch);
                return null;
            }
            catch (Exception error) { return Failure(error); }
        }

        [MonoPInvokeCallback(typeof(gaslab_BlockFlight))]
        private static byte* OnBlockFlight(
            IntPtr context, gaslab_World world, gaslab_PendingFlight* flight, byte* blocked, Point* at, void* userData)
        {
            var bridge = Bridge.Current;
            try
            {
                Point? met = bridge.WorldOf(world).BlockFlight!(new PendingFlight(*flight, bridge));
                *blocked = Scratch.Flag(met.HasValue);
                *at = met.GetValueOrDefault();
                return null;
            }
            catch (Exception error) { return Failure(error); }
        }
    }
}
