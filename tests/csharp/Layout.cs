using System.Reflection;
using System.Runtime.InteropServices;
using GasLab;

namespace Tests;

/// <summary>Prints C++ that compiles only if the package's structs and functions have the C headers' shapes.</summary>
internal static class Layout
{
    private const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    private static readonly Type Native = typeof(World).Assembly.GetType("GasLab.Native");
    private static readonly Dictionary<Type, string> Scalars = new()
    {
        [typeof(void)] = "void", [typeof(byte)] = "uint8_t", [typeof(int)] = "int32_t", [typeof(ulong)] = "uint64_t",
        [typeof(double)] = "double", [typeof(nuint)] = "size_t", [typeof(nint)] = "void*",
    };

    public static void Print()
    {
        Console.WriteLine("#include \"layout.h\"");
        Console.WriteLine($"static_assert(GASLAB_ABI == {Native.GetField("Abi").GetValue(null)});");
        Console.WriteLine($"static_assert(sizeof(gaslab_Number) == {Marshal.SizeOf<Number>()});");
        var ids =
            typeof(World).Assembly.GetExportedTypes().Where(each => each.Name.EndsWith("Id", StringComparison.Ordinal));
        foreach (var type in Native.GetNestedTypes().Concat(ids).Append(typeof(Point)))
        {
            if (type.IsValueType) PrintStruct(type);
            else PrintFunction(type.Name, type.GetMethod("Invoke"));
        }
        foreach (var function in Native.GetMethods().Where(each => each.IsStatic))
        {
            Marshal.Prelink(function);
            PrintFunction($"decltype({function.Name})", function);
        }
    }

    private static void PrintStruct(Type type)
    {
        string name = Spelled(type);
        Console.WriteLine($"static_assert(sizeof({name}) == {Marshal.SizeOf(type)});");
        foreach (var field in type.GetFields(Fields))
        {
            Console.WriteLine(
                $"static_assert(offsetof({name}, {field.Name}) == {Marshal.OffsetOf(type, field.Name)});");
            PrintAlike($"decltype({name}::{field.Name})", Spelled(field.FieldType));
        }
    }

    private static void PrintFunction(string c, MethodInfo method)
    {
        var parameters = method.GetParameters().Select(each => Spelled(each.ParameterType));
        PrintAlike(c, $"{Spelled(method.ReturnType)}({string.Join(", ", parameters)})");
    }

    private static void PrintAlike(string c, string own) => Console.WriteLine($"static_assert(kAlike<{c}, {own}>);");

    private static string Spelled(Type type) =>
        type.IsPointer ? $"{Spelled(type.GetElementType())}*"
        : Scalars.GetValueOrDefault(type) ?? (type.IsNested ? type.Name : $"gaslab_{type.Name}");
}
