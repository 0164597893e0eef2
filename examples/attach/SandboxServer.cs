using System.Buffers;
using System.Collections.Concurrent;
using System.Net;
using System.Net.WebSockets;
using GasLab;

namespace Attach;

/// <summary>
/// Carries a world's stream to the sandbox, and its edits back, over a WebSocket on 127.0.0.1. Only
/// <see cref="Serve"/> touches the world, so an edit never lands in the middle of the game's frame.
/// </summary>
internal sealed class SandboxServer : IDisposable
{
    private readonly World world;
    private readonly HttpListener listener = new();
    private readonly ConcurrentQueue<(WebSocket Socket, HttpListenerResponse Response)> arrivals = new();
    private readonly List<Connection> connections = [];

    /// <summary>Only pages of these origins are let in.</summary>
    public SandboxServer(World world, int port, string[] origins)
    {
        this.world = world;
        listener.Prefixes.Add($"http://127.0.0.1:{port}/");
        listener.Start();
        _ = Task.Run(async () =>
        {
            while (listener.IsListening) _ = AdmitAsync(await listener.GetContextAsync(), origins);
        });
    }

    /// <summary>Call it once a frame, between steps. It never waits.</summary>
    public void Serve()
    {
        while (arrivals.TryDequeue(out var each)) connections.Add(new Connection(each.Socket, each.Response, world));
        connections.RemoveAll(each => !each.Serve());
    }

    public void Dispose()
    {
        listener.Close();
        connections.ForEach(each => each.Dispose());
    }

    private async Task AdmitAsync(HttpListenerContext call, string[] origins)
    {
        // Any page in the browser can reach loopback, and could then rewrite the game's rules.
        var request = call.Request;
        if (request.IsLocal && request.IsWebSocketRequest && origins.Contains(request.Headers["Origin"]))
        {
            arrivals.Enqueue(((await call.AcceptWebSocketAsync(null)).WebSocket, call.Response));
            return;
        }
        call.Response.StatusCode = (int)HttpStatusCode.Forbidden;
        call.Response.Close();
    }

    private sealed class Connection(WebSocket socket, HttpListenerResponse response, World world) : IDisposable
    {
        private const int MostBytes = 64 << 20;

        private readonly WorldStream stream = world.CreateStream();
        private Task sending = Task.CompletedTask;
        private Task<byte[]?>? receiving;

        /// <summary>False once it is over, and has disposed of itself.</summary>
        public bool Serve()
        {
            try
            {
                if (TakeEdit() && Send()) return true;
            }
            catch (GasLabException error)
            {
                Console.Error.WriteLine($"Dropping the sandbox: {error.Message}");
            }
            Dispose();
            return false;
        }

        public void Dispose()
        {
            socket.Abort();
            response.Abort(); // Only this closes the connection under it.
            stream.Dispose();
        }

        private bool TakeEdit()
        {
            receiving ??= ReceiveAsync();
            if (!receiving.IsCompleted) return true;
            if (!receiving.IsCompletedSuccessfully || receiving.Result is not { } edit) return false;
            receiving = null;
            using var project = stream.Receive(edit);
            if (project != null) Console.WriteLine($"Reloaded on tick {world.Tick}.");
            return true;
        }

        private bool Send()
        {
            if (sending.IsCompletedSuccessfully && stream.Take() is { Length: > 0 } bytes)
                sending = socket.SendAsync(bytes, WebSocketMessageType.Binary, true, CancellationToken.None);
            return !sending.IsFaulted && !sending.IsCanceled;
        }

        /// <summary>One whole message; or null if the sandbox has left, or sends too much.</summary>
        private async Task<byte[]?> ReceiveAsync()
        {
            var message = new ArrayBufferWriter<byte>();
            while (message.WrittenCount <= MostBytes)
            {
                var part = await socket.ReceiveAsync(message.GetMemory(1 << 16), CancellationToken.None);
                if (part.MessageType == WebSocketMessageType.Close) return null;
                message.Advance(part.Count);
                if (part.EndOfMessage) return message.WrittenSpan.ToArray();
            }
            return null;
        }
    }
}
