/** The small lesson that a new author starts from. */
import type { SourceFile } from '#engine';
import { LESSON_FILE } from '../../base/lesson/carried.js';
import { words } from './words.js';

const MAIN = `Effects:
  Rage:
    Duration: 3
    AddAttributes: {ATK: 50}
`;

const SCENARIO = `Scenarios:
  Test:
    Duration: 5
    Units:
      knight: {}
    Script:
      - {At: 1, Apply: Rage}
    Expect:
      - {At: 3.9, That: $knight.ATK == 150}
      - {At: 4, That: $knight.ATK == 100}
`;

export function templateFiles(): SourceFile[] {
  return [
    { name: LESSON_FILE, text: words.template.lesson },
    { name: 'main.yaml', text: MAIN },
    { name: 'scenario.yaml', text: SCENARIO },
  ];
}
