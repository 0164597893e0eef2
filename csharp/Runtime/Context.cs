#nullable enable

using System;
using System.Collections.Generic;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>
    /// Owns the projects, worlds, snapshots and streams that are made with it: each lasts until it is disposed of, or
    /// the context is. Threads take turns in one context, so give each thread that is to run at once its own.
    /// </summary>
    /// <remarks>
    /// Actions, calculations and searches count for the projects that are loaded afterwards. They are part of the
    /// rules: they must give the same results on every peer, and keep no state. An exception in one is a run error.
    /// </remarks>
    public sealed unsafe class Context : IDisposable
    {
        private readonly Bridge bridge = new Bridge();

        /// <summary>
        /// Takes all of a project's files. Faults in them throw nothing: the project has diagnostics.
        /// </summary>
        public Project Load(params SourceFile[] files)
        {
            using var scope = bridge.Enter();
            var natives = bridge.Scratch.Room<gaslab_SourceFile>(files.Length);
            for (int i = 0; i < files.Length; i++) natives[i] = files[i].ToNative(bridge.Scratch);
            gaslab_Project project;
            bridge.Check(gaslab_loadProject(bridge.Pointer, natives, (nuint)files.Length, &project));
            return new Project(bridge, project);
        }

        /// <summary>It also takes <c>Target</c>, and runs once for each unit of that. It may ask and command.</summary>
        public void AddAction(in ExtensionDef def, Action<World, Call> run)
        {
            using var scope = bridge.Enter();
            bridge.Check(gaslab_addAction(bridge.Pointer, Copy(def), Callbacks.Action, bridge.Keep(run)));
        }

        /// <summary>A function for expressions, of its arguments alone.</summary>
        public void AddCalculation(in ExtensionDef def, Func<IReadOnlyList<Value>, Number> run)
        {
            using var scope = bridge.Enter();
            bridge.Check(gaslab_addCalculation(bridge.Pointer, Copy(def), Callbacks.Calculation, bridge.Keep(run)));
        }

        /// <summary>
        /// Like <c>FindSkillTarget</c>, with the game's own test. It may ask, and returns candidates.
        /// </summary>
        public void AddSearch(in ExtensionDef def, Func<World, Call, IReadOnlyList<UnitId>> run)
        {
            using var scope = bridge.Enter();
            bridge.Check(gaslab_addSearch(bridge.Pointer, Copy(def), Callbacks.Search, bridge.Keep(run)));
        }

        /// <summary>
        /// Whether a declared one that the game has not added runs its <c>StandIn</c>, or is an error.
        /// </summary>
        public void AllowStandIns(bool allowed = true)
        {
            using var scope = bridge.Enter();
            bridge.Check(gaslab_allowStandIns(bridge.Pointer, Scratch.Flag(allowed)));
        }

        public void Dispose() => bridge.Dispose();

        private gaslab_ExtensionDef* Copy(in ExtensionDef def) => bridge.Scratch.Copy(def.ToNative(bridge.Scratch));
    }
}
