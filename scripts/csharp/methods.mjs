// A world's methods: one for each function that takes a world, and no other handle.
import {
  api,
  block,
  fromNative,
  identifier,
  isShared,
  isText,
  nativeType,
  pascal,
  pointee,
  publicType,
  summary,
  toNative,
} from './spelling.mjs';

const BY_HAND = 'destroyWorld userData poll setHooks createSnapshot restore save load reload createStream'.split(' ');
const PROPERTIES = ['tick', 'tickRate', 'isPaused', 'isReplaying'];
const DEFAULTS = { ticks: '1', other: 'default', amount: 'default', cast: 'default', aim: 'default', def: 'default' };

function inputOf({ type, name }) {
  const own = identifier(name);
  const fallback = name in DEFAULTS ? ` = ${DEFAULTS[name]}` : '';
  if (isText(type) || !type.endsWith('*'))
    return { declared: `${publicType(type)} ${own}${fallback}`, passed: toNative(type, own) };
  const held = pointee(type);
  if (isShared(held)) return { declared: `${publicType(held)}? ${own} = null`, passed: `scratch.Optional(${own})` };
  return { declared: `in ${held} ${own}${fallback}`, passed: `scratch.Copy(${toNative(held, own)})` };
}

/** `call` makes the call from its last arguments. */
function listing(type, call) {
  const native = nativeType(type).replace('byte*', 'IntPtr');
  const items = type === 'Name' ? '(byte**)output.Items' : 'output.Items';
  const fill = [
    `var output = new Output<${native}>(bridge);`,
    `while (output.WasShort(${call(items, 'output.Capacity', '&output.Count')})) { }`,
  ];
  if (type === 'char')
    return { returns: 'string', body: [...fill, 'return Bridge.TextAt(output.Items, output.Count - 1);'] };
  const list = `List<${publicType(type)}>`;
  const add = `foreach (ref readonly var each in output.Filled) into.Add(${fromNative(type, type === 'Name' ? '(byte*)each' : 'each')});`;
  return {
    returns: list,
    last: `${list}? into = null`,
    body: [...fill, 'into = Bridge.Emptied(into);', add, 'return into;'],
  };
}

function outputOf(output, call) {
  if (!output) return { returns: 'void', body: [`bridge.Check(${call()});`] };
  const type = pointee(output.type);
  if (output.name === 'buffer') return listing(type, call);
  const body = [
    `${nativeType(type)} result;`,
    `bridge.Check(${call('&result')});`,
    `return ${fromNative(type, 'result')};`,
  ];
  return { returns: publicType(type), body };
}

function methodOf({ doc, name, parameters }) {
  const end = parameters.findIndex((each) => ['result', 'buffer'].includes(each.name));
  const inputs = parameters.slice(2, end < 0 ? undefined : end).map(inputOf);
  const passed = ['bridge.Pointer', 'handle', ...inputs.map((each) => each.passed)];
  const { returns, last, body } = outputOf(
    parameters[end],
    (...rest) => `gaslab_${name}(${[...passed, ...rest].join(', ')})`,
  );
  const scratch = passed.some((each) => each.includes('scratch')) ? ['var scratch = bridge.Scratch;'] : [];
  const lines = ['using var scope = bridge.Enter();', ...scratch, ...body];
  const head = `public ${returns} ${pascal(name)}`;
  if (PROPERTIES.includes(name)) return [...summary(doc), ...block(head, block('get', lines))];
  const declared = [...inputs.map((each) => each.declared), ...(last ? [last] : [])];
  return [...summary(doc), ...block(`${head}(${declared.join(', ')})`, lines)];
}

export const worldMethods = () =>
  api.functions
    .filter(({ name, parameters }) => parameters[1]?.type === 'World' && !BY_HAND.includes(name))
    .map(methodOf);
