// How C# spells what the C headers declare.
import { readHeaders } from './headers.mjs';

export const api = readHeaders();

const KEYWORDS = ['base', 'event'];
/** Unity has an `Event`. */
const RENAMED = { Event: 'WorldEvent' };
const SCALARS = { int32_t: 'int', uint64_t: 'ulong', size_t: 'nuint', double: 'double', uint8_t: 'byte', void: 'void' };

export const pascal = (name) => name[0].toUpperCase() + name.slice(1);
export const identifier = (name) => (KEYWORDS.includes(name) ? `@${name}` : name);
export const publicName = (name) => RENAMED[name] ?? name;
export const isText = (type) => type === 'Name' || type === 'const char*';
export const isId = (type) => type.endsWith('Id');
export const pointee = (type) => (type === 'const char* const*' ? 'const char*' : type.replace(/^const |\*$/g, ''));

/** Whether the public type has the C type's layout, and so needs no conversion. */
export const isShared = (type) =>
  type in SCALARS || isId(type) || ['Number', 'Point'].includes(type) || api.enums.some(({ name }) => name === type);

/** Every such type is blittable, so no runtime's marshaller has a say. */
export function nativeType(type) {
  const name = type.replace(/const|[ *]/g, '');
  const stars = type.replace(/[^*]/g, '');
  if (name === 'Context' || api.callbacks.some((each) => each.name === name)) return `IntPtr${stars.slice(1)}`;
  if (name === 'Name') return `byte*${stars}`;
  if (name === 'bool' || name === 'char') return `byte${stars}`;
  return (SCALARS[name] ?? (isShared(name) ? name : `gaslab_${name}`)) + stars;
}

export const publicType = (type) => (isText(type) ? 'string' : (SCALARS[type] ?? publicName(type)));

/** An expression for the public value of a native one. */
export function fromNative(type, value) {
  if (isShared(type)) return value;
  if (type === 'bool') return `${value} != 0`;
  if (isText(type)) return type === 'Name' ? `bridge.NameAt(${value})` : `Bridge.TextAt(${value})`;
  return `new ${publicName(type)}(${value}, bridge)`;
}

/** An expression for the native value of a public one, which lasts as long as the scratch memory does. */
export function toNative(type, value) {
  if (isShared(type)) return value;
  if (type === 'bool') return `Scratch.Flag(${value})`;
  return isText(type) ? `scratch.Text(${value})` : `${value}.ToNative(scratch)`;
}

export function summary(doc) {
  const escaped = doc.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('NULL', 'null');
  return doc ? [`/// <summary>${escaped.replace(/`(.+?)`/g, '<c>$1</c>')}</summary>`] : [];
}

export const block = (head, lines) => [head, '{', ...lines.map((line) => line && `    ${line}`), '}'];
/** Lists of lines, with an empty line between each two. */
export const spaced = (parts) => parts.flatMap((lines) => ['', ...lines]).slice(1);
