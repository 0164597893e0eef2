/** How a game comes to be attached, which is all that the page has of this before one is. */
import { Plug } from 'lucide';
import { portIn } from '../../base/link/link.js';
import { inLanguage } from '../../base/text/language.js';
import type { Session } from '../../state/session.svelte.js';
import { overlays, type MenuItem } from '../../ui/overlays.svelte.js';

const USUAL_PORT = '4278';

const words = inLanguage(
  { menu: 'Attach to a game…', title: 'Attach', port: 'The game’s port', badPort: 'A port is from 1 to 65535.' },
  { menu: '连接到游戏…', title: '连接', port: '游戏的端口', badPort: '端口的范围是 1 到 65535。' },
);

export function attachAction(session: Session): MenuItem {
  const problem = (text: string) => (portIn(text) ? '' : words.badPort);
  const accept = (text: string) => (session.game = { port: Number(text) });
  const run = () => (overlays.prompt = { title: words.title, label: words.port, value: USUAL_PORT, problem, accept });
  return { label: words.menu, icon: Plug, run };
}
