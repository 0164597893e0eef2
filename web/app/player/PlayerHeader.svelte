<script lang="ts">
  import { ExternalLink } from 'lucide';
  import { formatView, type Link } from '../../base/link/link.js';
  import logo from '../../base/look/logo.svg';
  import { asKept } from '../../engine/protocol.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import { packedSourceOf, viewOf } from '../../state/sharing/view.js';
  import { words } from './words.js';

  const { link, site }: { link: Link; site: string } = $props();
  const session = useSession();
  const scenarios = $derived(session.runner.info?.scenarios ?? []);
  const scenario = $derived(session.run?.summary.scenario);

  /** What has been played here goes along into the sandbox. */
  let played = $state.raw<Link['source']>(null);
  $effect(() => {
    const { title, original } = session.draft;
    const { files } = asKept(session.recipe);
    if (files.length > 0 && (!original || session.played.shown))
      void packedSourceOf({ title, files }).then((source) => (played = source));
    else played = null;
  });

  /** Made only when it is about to be followed, as it changes with every frame and may be long. */
  let view = $derived<Omit<Link, 'source'>>({ ...link, embed: undefined });
  function refresh() {
    if (session.run) view = { ...viewOf(session), ...(session.playhead.playing && { time: undefined }) };
  }
</script>

<header>
  <img src={logo} alt="" width="18" height="18" />
  <h1 class="clip">{session.draft.title || t.product}</h1>
  {#if scenario !== undefined && scenarios.length > 1}
    <select
      class="field"
      aria-label={t.toolbar.scenario}
      value={scenario}
      onchange={(event) => session.watch({ scenario: event.currentTarget.value })}
    >
      {#each scenarios.includes(scenario) ? scenarios : [scenario, ...scenarios] as name (name)}
        <option value={name}>{name}</option>
      {/each}
    </select>
  {/if}
  <a
    class="button outlined"
    href={site + formatView({ ...view, source: played ?? link.source })}
    target="_blank"
    rel="noopener"
    onfocus={refresh}
    onpointerdown={refresh}
    onclick={refresh}
  >
    {words.openInSandbox}<Icon icon={ExternalLink} size={13} />
  </a>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 40px;
    padding: 0 7px 0 10px;
    border-bottom: 1px solid var(--line);
  }

  h1 {
    font-size: 13.5px;
    font-weight: 600;
  }

  select {
    flex: 0 8 auto;
    min-width: 96px;
    max-width: 260px;
    text-overflow: ellipsis;
  }

  a {
    margin-left: auto;
  }
</style>
