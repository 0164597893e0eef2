// Writes a module's TypeScript declarations, from what it registers with embind as it starts. Emscripten's own
// --emit-tsd runs tsc, which the emsdk lacks, with options that TypeScript 6 refuses.
// Usage: declare-bindings.mjs GLUE OUTPUT
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const REGISTRAR = /^_*embind_register_(\w+)$/;
/** The TypeScript for each kind of type that embind has built in. */
const PRIMITIVES = {
  void: 'void',
  bool: 'boolean',
  integer: 'number',
  float: 'number',
  bigint: 'bigint',
  std_string: 'string',
  std_wstring: 'string',
  emval: 'unknown',
  memory_view: 'ArrayBufferView',
};

/** The types by their addresses, and the members of the module and of each class. */
class Bindings {
  types = new Map();
  classes = new Map();
  functions = [];
  /** @type {WebAssembly.Memory} */
  memory;

  /** The arguments are those of the `_embind_register_` functions in <emscripten/bind.h>. */
  register(kind, args) {
    if (kind in PRIMITIVES) {
      this.types.set(args[0], PRIMITIVES[kind]);
    } else if (kind === 'function') {
      const [name, count, types] = args;
      this.functions.push({ name: this.#text(name), signature: this.#words(types, count) });
    } else if (kind === 'class') {
      const [type, pointer, constPointer] = args;
      const name = this.#text(args[10]);
      this.types.set(type, name).set(pointer, `${name} | null`).set(constPointer, `${name} | null`);
      this.classes.set(type, { name, constructors: [], methods: [] });
    } else if (kind === 'class_constructor') {
      const [type, count, types] = args;
      this.classes.get(type).constructors.push(this.#words(types, count).slice(1));
    } else if (kind === 'class_function') {
      const [type, name, count, types] = args;
      // The second is the object's own type.
      this.classes
        .get(type)
        .methods.push({ name: this.#text(name), signature: this.#words(types, count).toSpliced(1, 1) });
    } else {
      throw new Error(`cmake/declare-bindings.mjs cannot yet declare what _embind_register_${kind} binds.`);
    }
  }

  #words(address, count) {
    return [...new Uint32Array(this.memory.buffer, address, count)];
  }

  #text(address) {
    const bytes = Buffer.from(this.memory.buffer, address);
    return bytes.toString('utf8', 0, bytes.indexOf(0));
  }
}

async function bindingsOf(glue) {
  const bindings = new Bindings();
  const compiled = new WebAssembly.Module(readFileSync(glue.replace(/\.m?js$/, '.wasm')));
  // The imports' keys are minified, but the functions behind them keep their names.
  function watched(value) {
    const kind = typeof value === 'function' && REGISTRAR.exec(value.name)?.[1];
    if (!kind) return value;
    return (...args) => {
      bindings.register(kind, args);
      return value(...args);
    };
  }
  const { default: createModule } = await import(pathToFileURL(glue).href);
  await createModule({
    instantiateWasm(imports, receive) {
      for (const group of new Set(Object.values(imports)))
        for (const [key, value] of Object.entries(group)) group[key] = watched(value);
      const instance = new WebAssembly.Instance(compiled, imports);
      bindings.memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
      return receive(instance, compiled);
    },
  });
  if (bindings.functions.length + bindings.classes.size === 0) throw new Error(`${glue} was seen to bind nothing.`);
  return bindings;
}

function declarationsOf({ types, classes, functions }) {
  function typeOf(address, user) {
    if (!types.has(address)) throw new Error(`${user} takes or returns a type that is not bound.`);
    return types.get(address);
  }
  const parameters = (addresses, user) => addresses.map((each, at) => `_${at}: ${typeOf(each, user)}`).join(', ');
  const method = ({ name, signature: [returned, ...taken] }) =>
    `${name}(${parameters(taken, name)}): ${typeOf(returned, name)};`;
  const constructors = ({ name, constructors }) =>
    `readonly ${name}: { ${constructors.map((taken) => `new (${parameters(taken, name)}): ${name};`).join(' ')} };`;
  const block = (name, members) => `export interface ${name} {\n${members.map((each) => `  ${each}\n`).join('')}}\n`;
  const constructible = [...classes.values()].filter((each) => each.constructors.length > 0);
  return [
    '// Generated from the bindings by cmake/declare-bindings.mjs.\n',
    ...[...classes.values()].map(({ name, methods }) => block(name, [...methods.map(method), 'delete(): void;'])),
    block('MainModule', [...constructible.map(constructors), ...functions.map(method)]),
    'export default function createModule(options?: { wasmBinary?: ArrayBuffer; instantiateWasm?: (imports: object, take: (instance: object) => void) => object }): Promise<MainModule>;\n',
  ].join('\n');
}

const [glue, output] = process.argv.slice(2);
writeFileSync(output, declarationsOf(await bindingsOf(glue)));
