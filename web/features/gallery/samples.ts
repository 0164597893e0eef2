/** The samples, with their cards in the reader's language. A link to a project does without this file. */
import index, { type Sample } from 'virtual:samples';
import { t } from '../../base/text/index.js';
import { inLanguage } from '../../base/text/language.js';
import { sampleInChinese } from './samples.zh.js';
import { groupBy } from '../../base/group-by.js';

/** It invites play, so its card comes first. */
const LEADING = 'stormcaller';

const samples = inLanguage(index, index.map(sampleInChinese));

export async function loadSample(id: string) {
  const sample = samples.find((candidate) => candidate.id === id);
  return sample && { title: sample.title, files: (await sample.load()).default };
}

function matches(sample: Sample, search: string): boolean {
  const text = [sample.id, sample.title, sample.mechanic, sample.description].join(' ').toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.includes(word));
}

/** The samples that match, under headings: first the ones to start with, then the heroes, then the spellbook by mechanic. */
export function shelves(search: string): [string, Sample[]][] {
  const found = samples.filter((sample) => matches(sample, search));
  const spells = found.filter(({ group }) => group === 'spellbook');
  const heroes = found.filter(({ group }) => group === 'heroes');
  const first = found.filter(({ group }) => group !== 'spellbook' && group !== 'heroes');
  first.sort((a, b) => Number(b.id === LEADING) - Number(a.id === LEADING));
  const byMechanic = [...groupBy(spells, ({ mechanic }) => mechanic)].sort(([a], [b]) => a.localeCompare(b));
  const all: [string, Sample[]][] = [[t.gallery.startHere, first], [t.gallery.heroes, heroes], ...byMechanic];
  return all.filter(([, some]) => some.length > 0);
}
