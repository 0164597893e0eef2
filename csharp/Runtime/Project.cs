#nullable enable

using System;
using System.Collections.Generic;
using static GasLab.Native;

namespace GasLab
{
    /// <summary>A loaded project. Its worlds go on after it is disposed of.</summary>
    public sealed unsafe class Project : IDisposable
    {
        private readonly Bridge bridge;

        internal Project(Bridge bridge, gaslab_Project handle) => (this.bridge, Handle) = (bridge, handle);

        internal gaslab_Project Handle { get; }

        /// <summary>False if any diagnostic is an error; it cannot run then.</summary>
        public bool Ok
        {
            get
            {
                using var scope = bridge.Enter();
                byte ok;
                bridge.Check(gaslab_projectOk(bridge.Pointer, Handle, &ok));
                return ok != 0;
            }
        }

        /// <summary>Its errors and warnings.</summary>
        public List<Diagnostic> Diagnostics()
        {
            using var scope = bridge.Enter();
            var output = new Output<gaslab_Diagnostic>(bridge);
            while (output.WasShort(
                gaslab_projectDiagnostics(bridge.Pointer, Handle, output.Items, output.Capacity, &output.Count))) { }
            var diagnostics = new List<Diagnostic>();
            foreach (ref readonly var each in output.Filled) diagnostics.Add(new Diagnostic(each, bridge));
            return diagnostics;
        }

        /// <summary>
        /// What it was loaded from. After an edit in the sandbox, these are what to store or pass on.
        /// </summary>
        public List<SourceFile> Files()
        {
            using var scope = bridge.Enter();
            var output = new Output<gaslab_SourceFile>(bridge);
            while (output.WasShort(
                gaslab_projectFiles(bridge.Pointer, Handle, output.Items, output.Capacity, &output.Count))) { }
            var files = new List<SourceFile>();
            foreach (ref readonly var each in output.Filled) files.Add(new SourceFile(each));
            return files;
        }

        /// <summary>Throws if the project has errors.</summary>
        public World CreateWorld(in WorldDef def = default)
        {
            using var scope = bridge.Enter();
            var native = def.ToNative(bridge.Scratch);
            gaslab_World world;
            bridge.Check(gaslab_createWorld(bridge.Pointer, Handle, &native, &world));
            return bridge.WorldOf(world);
        }

        public void Dispose() => bridge.Destroy(Handle, gaslab_destroyProject);
    }
}
