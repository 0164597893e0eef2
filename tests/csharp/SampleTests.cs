using System.Reflection;
using GasLab.Samples;
using UnityEngine;

namespace Tests;

internal sealed class SampleTests : Game
{
    public static void TheUnitySamplePlaysTheGameLoop()
    {
        var sample = new GameLoop { Skills = new TextAsset(File.ReadAllBytes("skills.yaml")) };
        string[] messages = ["OnEnable", .. Enumerable.Repeat("Update", 120), "OnDisable"];
        foreach (string message in messages)
            typeof(GameLoop).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(sample, null);
        Equal(string.Join('\n', Debug.Lines), string.Join('\n', File.ReadAllLines("game-loop.txt")[..^1]));
    }
}
