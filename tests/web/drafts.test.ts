import { expect, test } from 'vitest';
import { isStoredDraft } from '../../web/base/storage/drafts.js';

/** As browsers hold it. It must stay readable. */
const FORMAT_1 = {
  format: 1,
  id: '1x9k2a0fj3m1c',
  revision: 3,
  title: 'Fire mage',
  savedAt: 1_767_225_600_000,
  files: [{ name: 'Skill.yaml', text: 'MainActions: [{Damage: 5}]' }],
};

test.each([1, 2])('a draft of format %i is read', (format) => {
  expect(isStoredDraft({ ...FORMAT_1, format })).toBe(true);
});

test.each([
  ['a newer format', { ...FORMAT_1, format: 3 }],
  ['no files', { ...FORMAT_1, files: [] }],
  ['a file without text', { ...FORMAT_1, files: [{ name: 'a.yaml' }] }],
  ['no title', { ...FORMAT_1, title: undefined }],
  ['nothing', null],
])('a draft with %s is not', (_, value) => {
  expect(isStoredDraft(value)).toBe(false);
});
