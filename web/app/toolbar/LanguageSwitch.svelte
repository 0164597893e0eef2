<!-- Changing language loads the page again, so it first sees to it that the draft is stored. -->
<script lang="ts">
  import { formatView } from '../../base/link/link.js';
  import { useSession } from '../../state/session.svelte.js';
  import { notices } from '../../ui/notices.svelte.js';
  import { decimal } from '../../base/text/format.js';
  import { chooseLanguage, inLanguage, type Language } from '../../base/text/language.js';
  import { unstored } from '../../state/document/draft.svelte.js';

  /** Its name is in the language that it leads to, for someone who cannot read this one. */
  const other = inLanguage<{ language: Language; tag: string; short: string; name: string }>(
    { language: 'zh', tag: 'zh-Hans', short: '中', name: '中文' },
    { language: 'en', tag: 'en', short: 'EN', name: 'English' },
  );
  const cannot = inLanguage<string>(
    'This browser’s storage is full or switched off, so changing the language would lose your work. Change the browser’s language instead.',
    '浏览器的存储已满或被禁用，切换语言会丢失你的内容。请改为调整浏览器的语言。',
  );

  const session = useSession();
  let wanted = $state(false);

  function begin() {
    if (session.draft.source === null || ['deleted', 'outdated'].includes(session.draft.saver.status))
      session.draft.save();
    wanted = true;
  }

  $effect(() => {
    if (!wanted || [...unstored].some(({ saver }) => saver.status !== 'failed')) return;
    wanted = false;
    if (unstored.size > 0 || !chooseLanguage(other.language)) return notices.show(cannot);
    const { draft, options, playhead } = session;
    const time = playhead.playing ? undefined : Number(decimal(playhead.seconds));
    history.replaceState(null, '', formatView({ source: draft.source, options, time }));
    location.reload();
  });
</script>

<button class="button" lang={other.tag} aria-label={other.name} data-tip={other.name} onclick={begin}>
  {other.short}
</button>

<style>
  button {
    padding: 0 4px;
  }
</style>
