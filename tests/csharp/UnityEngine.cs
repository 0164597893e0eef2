// A mock of as much of Unity as the package's sample uses. Unity itself is not to be had.
namespace UnityEngine;

public class MonoBehaviour;

public sealed record TextAsset(byte[] bytes);

internal static class Time
{
    public static float deltaTime => 1f / 25;
}

internal static class Debug
{
    public static List<string> Lines { get; } = [];

    public static void Log(string line) => Lines.Add(line);
    public static void LogWarning(string line) => Lines.Add(line);
}
