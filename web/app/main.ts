import { mount } from 'svelte';
import '../base/look/tokens.css';
import '../base/look/base.css';
import { parseLink } from '../base/link/link.js';
import { follow } from './open.js';
import { firstPicture } from '../base/first-picture.js';
import { siteAddress } from '../state/sharing/view.js';
import App from './App.svelte';
import { loadWords } from '../base/text/index.js';

async function start(): Promise<void> {
  const link = parseLink(location.hash);
  // The sandbox follows its address by itself. A player holds one link, and neither turns into the other.
  addEventListener('hashchange', () => (link.embed ?? parseLink(location.hash).embed) && location.reload());

  await loadWords();
  const target = document.body;
  if (!link.embed) return void mount(App, { target });
  const { default: Player } = await import('./player/Player.svelte');
  mount(Player, { target, props: { link, site: siteAddress(), follow } });
}

/** They weigh 89 KB, so the first picture does without them unless the site is already kept. */
async function loadFonts(): Promise<void> {
  if (!('serviceWorker' in navigator && navigator.serviceWorker.controller)) await firstPicture;
  await import('../base/look/fonts.css');
}

void start();
// The system's fonts will do.
loadFonts().catch(() => undefined);
