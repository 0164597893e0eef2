// Runs each public method of each kind of Game, on a fresh one. With `layout`, prints Layout's C++ instead.
using System.Reflection;
using Tests;

if (args is ["layout"])
{
    Layout.Print();
    return 0;
}

int passed = 0, failed = 0;
foreach (var type in Assembly.GetExecutingAssembly().GetTypes().Where(each => each.IsSubclassOf(typeof(Game))))
{
    foreach (var test in type.GetMethods().Where(each => each.DeclaringType == type))
    {
        try
        {
            using var game = (Game)Activator.CreateInstance(type);
            test.Invoke(game, null);
            passed++;
        }
        catch (TargetInvocationException error)
        {
            Console.WriteLine($"FAIL {type.Name}.{test.Name}: {error.InnerException}");
            failed++;
        }
    }
}
Console.WriteLine($"{passed} passed, {failed} failed");
return failed > 0 ? 1 : 0;
