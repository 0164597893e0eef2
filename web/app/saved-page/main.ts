/** Where a saved page starts. */
import { mount } from 'svelte';
import '../../base/look/fonts.css';
import '../../base/look/tokens.css';
import '../../base/look/base.css';
import { Draft } from '../../state/document/draft.svelte.js';
import { parseLink, type Link } from '../../base/link/link.js';
import { loadWords } from '../../base/text/index.js';
import { unpackProject } from '../../base/link/pack.js';
import Player from '../player/Player.svelte';
import { demoIn } from '../../base/link/demo.js';
import { asAttempt } from '../../state/lesson/attempt.js';

function follow(source: NonNullable<Link['source']>): Promise<Draft> {
  const { title, files } = unpackProject(source.value);
  return Promise.resolve(asAttempt(new Draft(title, files, source)));
}

const { fragment = '', site = '' } = demoIn(document.getElementById('demo')?.outerHTML ?? '') ?? {};
const props = { link: parseLink(fragment), site, follow };
void loadWords().then(() => mount(Player, { target: document.body, props }));
