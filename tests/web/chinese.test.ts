/** Neither language may lack a string, or a value that the other puts into one. */
import samples from 'virtual:samples';
import { describe, expect, test, vi } from 'vitest';
import { loadEngine, type Engine } from '#engine';
import reference from '../../docs/reference.md?raw';

import { chineseToolWording } from '../../web/base/text/chinese-tools.js';
import { chinese, chineseWording as runWording } from '../../web/base/text/chinese.js';
import { english } from '../../web/base/text/en.js';
import { readCatalogue } from '../../web/base/text/engine-catalogue.js';
import help from '../../web/base/text/help.zh.json';
import { sampleInChinese } from '../../web/features/gallery/samples.zh.js';

const HAN = /\p{Script=Han}/u;
const chineseWording = { ...runWording, ...chineseToolWording };

describe('the engine’s catalogues', () => {
  const files = import.meta.glob<string>('../../engine/src/core/catalogue/*_*.inc', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const slotsByCode = (text: string) =>
    Object.entries(readCatalogue(text)).map(([code, wording]) => [code, [...new Set(wording.match(/\{\d\}/g))].sort()]);

  test.each(Object.entries(files))('%s has a twin with the same codes and arguments', (path, text) => {
    const twin = path.replace(/(english|chinese)_/, (found) => (found === 'english_' ? 'chinese_' : 'english_'));
    expect(slotsByCode(text)).toHaveLength(text.split('GASLAB_MESSAGE').length - 1);
    expect(Object.fromEntries(slotsByCode(files[twin] ?? ''))).toEqual(Object.fromEntries(slotsByCode(text)));
  });

  test('the page has every message, in one download or the other', () => {
    const codes = Object.keys(readCatalogue(Object.values(files).join('\n')));
    expect([...Object.keys(runWording), ...Object.keys(chineseToolWording)].sort()).toEqual(codes.sort());
  });

  test('no Chinese message is an English sentence', () => {
    const untranslated = Object.values(chineseWording).filter((text) => !HAN.test(text) && /[a-z] [a-z]/.test(text));
    expect(untranslated).toEqual([]);
  });
});

describe('an engine in Chinese', () => {
  async function inChinese(): Promise<Engine> {
    const engine = await loadEngine();
    engine.setWording(chineseWording);
    return engine;
  }

  const load = (engine: Engine, text: string) => engine.workspace().load([{ name: 'Skill.yaml', text }]);

  function run(engine: Engine, text: string) {
    const started = load(engine, text).start();
    started.advance();
    return started;
  }

  test('words a message and those nested in it, and keeps its code', async () => {
    const { diagnostics } = load(await inChinese(), 'MainActions: [{Damag: 5}]').info;
    expect(diagnostics[0]?.message).toMatchObject({
      code: 'UnknownName',
      text: '没有名为 Damag 的动作。是想写 Damage 吗？',
    });
  });

  test('searches the log in Chinese', async () => {
    const hit = run(await inChinese(), 'MainActions: [{Damage: 5}]');
    const [event] = hit.events([...hit.findEvents({ text: '伤害' }).ids]);
    expect(event?.message.text).toBe('dummy1 受到 5 点 PURE 伤害，来自 caster 的 Skill');
  });

  test.each([
    ['pcall', 'local _, caught = pcall(act, "Nonsense", {})'],
    ['xpcall', 'local _, caught = xpcall(error, function() return act("Nonsense", {}) end)'],
  ])('gives the same result to a script that reads an error from %s', async (_, catching) => {
    const skill = `MainActions:\n  - RunScript: |\n      ${catching}\n      act("Damage", {Amount = #caught})\n`;
    const [one, other] = [run(await loadEngine(), skill), run(await inChinese(), skill)];
    expect(other.findEvents({ kinds: ['Damage'] }).ids).toHaveLength(1);
    expect(other.summary().hash).toBe(one.summary().hash);
  });

  test('words the error of a script that does not catch it', async () => {
    const { diagnostics } = run(await inChinese(), 'MainActions: [{RunScript: \'act("Nonsense", {})\'}]').summary();
    expect(diagnostics[0]?.message.text).toContain('没有动作 `Nonsense`');
  });

  test('refuses an unknown code or argument and stays as it was, and returns to English for an empty wording', async () => {
    const engine = await inChinese();
    const firstError = () => load(engine, 'Version: 9').info.diagnostics[0]?.message.text;
    expect(() => engine.setWording({ Nonsense: '' })).toThrow('Nonsense');
    expect(() => engine.setWording({ UnknownVersion: '{2}' })).toThrow('{2}');
    expect(firstError()).toMatch(HAN);
    engine.setWording({});
    expect(firstError()).toMatch(/^This file is of version 9/);
  });
});

test('every sample has a card in web/features/gallery/samples.zh.ts', () => {
  const shown = samples
    .map(sampleInChinese)
    .flatMap(({ title, description, group, mechanic }) =>
      group === 'spellbook' ? [title, description, mechanic] : [title, description],
    );
  expect(shown.filter((text) => !HAN.test(text))).toEqual([]);
});

describe('the language’s help', () => {
  test('every meaning in the reference is in web/base/text/help.zh.json', () => {
    const tables = [...reference.matchAll(/\| Meaning \|\n.*\n((?:\|.*\n)+)/g)];
    const meanings = tables.flatMap(([, rows = '']) => rows.match(/(?<=\| )[^|]+(?= \|$)/gm) ?? []);
    expect(meanings).toContain('How long it lasts. Absent: it is instant.');
    expect(meanings.filter((meaning) => !(meaning in help))).toEqual([]);
  });

  test('the Chinese names the same code', () => {
    const codeIn = (text: string) => text.match(/`[$A-Z][\w.]*`/g) ?? [];
    const lacking = Object.entries(help).filter(([en, zh]) => codeIn(en).some((code) => !zh.includes(code)));
    expect(lacking).toEqual([]);
  });

  test('is translated wherever an answer has it, before a default too, and nothing else is', async () => {
    vi.resetModules();
    vi.stubGlobal('navigator', { language: 'zh-CN' });
    const { withHelpTranslated } = await import('../../web/base/text/help.js');
    const answer = { name: 'Which.', fields: [{ help: 'Which.默认为 `0.5`。' }, { help: 'My own words.' }], at: null };
    expect(await withHelpTranslated(answer)).toEqual({
      ...answer,
      fields: [{ help: '哪一个。默认为 `0.5`。' }, { help: 'My own words.' }],
    });
  });
});

describe('the page’s catalogues', () => {
  /** Every entry by its path, with the places of the values that it uses. A phrase is tried with numbers, which suit any. */
  function entriesOf(words: unknown, path: string, arity: Map<string, number>): [string, string, number[]][] {
    if (typeof words === 'string') return [[path, words, []]];
    if (typeof words !== 'function') {
      return Object.entries(words ?? {}).flatMap(([key, entry]) => entriesOf(entry, `${path}.${key}`, arity));
    }
    if (!arity.has(path)) arity.set(path, words.length);
    const values = Array.from({ length: arity.get(path) ?? 0 }, (_, index) => 21 + index);
    const say = (given: unknown[]) => JSON.stringify((words as (...all: unknown[]) => unknown)(...given));
    try {
      return [[path, say(values), [...values.keys()].filter((index) => say(values.with(index, 0)) !== say(values))]];
    } catch {
      return [[path, '', [...Array(words.length).keys()]]]; // It takes a list or a record, so only its arity is compared.
    }
  }

  function expectTwins(en: unknown, zh: unknown): void {
    const arity = new Map<string, number>();
    const [inEnglish, inChinese] = [entriesOf(en, '', arity), entriesOf(zh, '', arity)];
    const shape = (entries: typeof inEnglish) => Object.fromEntries(entries.map(([path, , used]) => [path, used]));
    expect(shape(inChinese)).toEqual(shape(inEnglish));
    expect(inChinese.filter(([, text]) => !HAN.test(text) && /[a-z]{2} [a-z]{2}/i.test(text))).toEqual([]);
  }

  test('the shell’s has every entry and value', () => {
    expectTwins(english, chinese);
  });

  test.each(Object.entries(import.meta.glob('../../web/**/*words.ts')))(
    '%s has every entry and value',
    async (_, load) => {
      const inBrowser = (language: string) => {
        vi.resetModules();
        vi.stubGlobal('navigator', { language });
        return load();
      };
      const [en, zh] = [await inBrowser('en-GB'), await inBrowser('zh-CN')];
      expect(entriesOf(zh, '', new Map()).some(([, text]) => HAN.test(text))).toBe(true);
      expectTwins(en, zh);
    },
  );

  test('the comparison notices a missing entry, a dropped value and an untranslated sentence', () => {
    const phrase = (name: string) => `Delete ${name}`;
    expect(() => expectTwins({ a: 'One', b: 'Two' }, { a: '一' })).toThrow();
    expect(() => expectTwins({ phrase }, { phrase: () => '删除' })).toThrow();
    expect(() => expectTwins({ a: 'No match' }, { a: 'No match' })).toThrow();
  });
});
