import { expect, it } from 'vitest';
import { mergeFiles } from '../../web/base/project/change.js';

const files = (texts: Record<string, string>) => Object.entries(texts).map(([name, text]) => ({ name, text }));

it('carries over what the folder changed, added and deleted, and leaves the rest as the page has it', () => {
  const before = files({ changed: '1', deleted: '1', typedIn: '1', dropped: '1' });
  const after = files({ changed: '2', typedIn: '1', dropped: '1', added: '1' });
  const page = files({ changed: '1', deleted: '1', typedIn: 'mine', own: 'mine' });
  expect(mergeFiles(before, after, page)).toEqual({
    files: files({ changed: '2', typedIn: 'mine', own: 'mine', added: '1' }),
    overwritten: [],
  });
});

it('names each file whose typed text the folder replaced or deleted', () => {
  const before = files({ changed: '1', deleted: '1', alike: '1' });
  const after = files({ changed: '2', alike: '2', added: '1' });
  const page = files({ changed: 'mine', deleted: 'mine', alike: '2', added: 'mine' });
  expect(mergeFiles(before, after, page)).toEqual({ files: after, overwritten: ['changed', 'deleted', 'added'] });
});
