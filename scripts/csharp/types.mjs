// The public enums, ids, definitions and views.
import {
  api,
  block,
  fromNative,
  identifier,
  isId,
  isShared,
  nativeType,
  pascal,
  pointee,
  publicName,
  publicType,
  summary,
  toNative,
} from './spelling.mjs';

const BY_HAND = ['Project', 'World', 'Snapshot', 'Stream', 'Point', 'Value', 'SourceFile', 'Hooks'];
const isInput = (name) => name.endsWith('Def') || ['StartingValue', 'Obstacle'].includes(name);

const memberName = (name, prefix) => name.slice(prefix.length).toLowerCase().split('_').map(pascal).join('');

function enumType({ doc, name, prefix, members }) {
  const lines = members.flatMap((each) => [...summary(each.doc), `${memberName(each.name, prefix)} = ${each.value},`]);
  return [...summary(doc), ...(name.endsWith('Kinds') ? ['[Flags]'] : []), ...block(`public enum ${name}`, lines)];
}

const idType = ({ doc, name }) => [
  ...summary(doc),
  ...block(`public readonly struct ${name} : IEquatable<${name}>`, [
    'private readonly ulong value;',
    '',
    `public ${name}(ulong value) => this.value = value;`,
    '',
    'public ulong Value => value;',
    'public bool IsNothing => value == 0;',
    `public bool Equals(${name} other) => value == other.value;`,
    `public override bool Equals(object? obj) => obj is ${name} other && Equals(other);`,
    'public override int GetHashCode() => value.GetHashCode();',
    `public override string ToString() => $"${name}({value})";`,
    `public static bool operator ==(${name} left, ${name} right) => left.Equals(right);`,
    `public static bool operator !=(${name} left, ${name} right) => !left.Equals(right);`,
  ]),
];

/** `hasX` and `x` make one nullable property, and a pointer and its count one list. */
function propertiesOf(fields) {
  const flagOf = (index) =>
    fields[index] && fields[index - 1]?.name === `has${pascal(fields[index].name)}` && fields[index - 1].name;
  return fields.flatMap(({ doc, type, name }, index) => {
    if (flagOf(index + 1) || type === 'size_t' || type === 'void*') return [];
    const count = fields[index + 1]?.type === 'size_t' && fields[index + 1].name;
    const own = { doc, name: pascal(name), field: `native.${identifier(name)}`, flag: flagOf(index), count };
    return [{ ...own, type: count ? pointee(type) : type }];
  });
}

function declared({ type, flag, count }, isOptional) {
  if (count) return `IReadOnlyList<${publicType(type)}>${isOptional ? '?' : ''}`;
  return publicType(type) + (flag || (isOptional && publicType(type) === 'string') ? '?' : '');
}

function reading({ name, type, field, flag, count }) {
  const value = fromNative(type, field);
  if (!count) return [`${name} = ${flag ? `native.${flag} != 0 ? ${value} : (${publicType(type)}?)null` : value};`];
  const list = name.toLowerCase();
  return [
    `var ${list} = Bridge.ArrayOf<${publicType(type)}>(native.${count});`,
    `for (int i = 0; i < ${list}.Length; i++) ${list}[i] = ${fromNative(type, `${field}[i]`)};`,
    `${name} = ${list};`,
  ];
}

function writing({ name, type, field, flag, count }) {
  if (flag) return [`native.${flag} = Scratch.Flag(${name}.HasValue);`, `${field} = ${name}.GetValueOrDefault();`];
  if (!count) return [`${field} = ${toNative(type, name)};`];
  return block(`if (${name} != null)`, [
    `int count = ${name}.Count;`,
    `native.${count} = (nuint)count;`,
    `${field} = scratch.Room<${nativeType(type)}>(count);`,
    `for (int i = 0; i < count; i++) ${field}[i] = ${toNative(type, `${name}[i]`)};`,
  ]);
}

function viewType({ doc, name, fields }) {
  const properties = propertiesOf(fields);
  return [
    ...summary(doc),
    ...block(`public readonly struct ${publicName(name)}`, [
      ...block(
        `internal unsafe ${publicName(name)}(in gaslab_${name} native, Bridge bridge)`,
        properties.flatMap(reading),
      ),
      '',
      ...properties.flatMap((each) => [...summary(each.doc), `public ${declared(each, false)} ${each.name} { get; }`]),
    ]),
  ];
}

function inputType({ doc, name, fields }) {
  const properties = propertiesOf(fields);
  const body = [`gaslab_${name} native = default;`, ...properties.flatMap(writing), 'return native;'];
  return [
    ...summary(doc),
    ...block(`public struct ${name}`, [
      ...properties.flatMap((each) => [
        ...summary(each.doc),
        `public ${declared(each, true)} ${each.name} { get; set; }`,
      ]),
      '',
      ...block(`internal readonly unsafe gaslab_${name} ToNative(Scratch scratch)`, body),
    ]),
  ];
}

export function publicTypes() {
  const records = api.structs.filter(({ name }) => !BY_HAND.includes(name) && !isShared(name));
  return [
    ...api.enums.map(enumType),
    ...api.structs.filter(({ name }) => isId(name)).map(idType),
    ...records.map((record) => (isInput(record.name) ? inputType(record) : viewType(record))),
  ];
}
