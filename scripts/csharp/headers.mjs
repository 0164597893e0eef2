// Reads the C API's declarations, which keep to a few plain forms.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../../engine/include/gaslab/c');
const DOC = String.raw`(?<doc>(?:^ *\/\/\/.*\n)*)`;

const docOf = (comment) =>
  comment
    .replace(/^ *\/\/\/ ?/gm, '')
    .trim()
    .replaceAll('\n', ' ');
const bare = (type) => type.replace(/\bstruct |gaslab_/g, '').trim();
const all = (text, pattern) =>
  [...text.matchAll(new RegExp(DOC + pattern, 'gm'))].map(({ groups }) => ({ ...groups, doc: docOf(groups.doc) }));

function parametersOf(list) {
  return list.split(',').map((each) => {
    const [, type, name] = /^(.*\W)(\w+)$/s.exec(each.trim());
    return { type: bare(type), name };
  });
}

function enumOf({ doc, name, body }) {
  let next = 0;
  const members = all(body, String.raw` *(?<name>GASLAB_\w+)(?: = (?<value>\d+))?`).map((member) => {
    next = Number(member.value ?? next) + 1;
    return { ...member, value: next - 1 };
  });
  // What they all begin with, in whole words.
  const prefix = /^(\w+_)\w+(?: \1\w+)*$/.exec(members.map((member) => member.name).join(' '))[1];
  return { doc, name, prefix, members };
}

function structOf({ doc, name, body }) {
  const fields = all(body, String.raw`^  (?<type>\w[\w *]*) (?<name>\w+);`);
  return { doc, name, fields: fields.map((field) => ({ ...field, type: bare(field.type) })) };
}

const functionOf = ({ doc, name, returns, list }) => ({
  doc,
  name,
  returns: bare(returns),
  parameters: parametersOf(list),
});

/** Types and names are without their `gaslab_`. */
export function readHeaders() {
  const text = readdirSync(FOLDER)
    .sort()
    .map((file) => readFileSync(join(FOLDER, file), 'utf8'))
    .join('');
  const signature = String.raw`(?<returns>[\w *]+) gaslab_(?<name>\w+)\((?<list>[^)]*)\);`;
  return {
    abi: Number(/GASLAB_ABI = (\d+)/.exec(text)[1]),
    enums: all(text, String.raw`^typedef int32_t gaslab_(?<name>\w+);\nenum \{(?<body>[^}]*)\}`).map(enumOf),
    structs: all(text, String.raw`^typedef struct gaslab_(?<name>\w+) \{(?<body>[^]*?)^\}`).map(structOf),
    callbacks: all(text, `^typedef ${signature}`).map(functionOf),
    functions: all(text, `^GASLAB_API ${signature}`).map(functionOf),
  };
}
