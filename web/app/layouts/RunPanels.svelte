<!-- The panels that show the run, on a wide screen; or the Balance view in their place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import LazyBalance from '../../features/balance/LazyBalance.svelte';
  import { useSession } from '../../state/session.svelte.js';
  import Timeline from '../../features/timeline/Timeline.svelte';
  import Split from '../../ui/Split.svelte';
  import Arenas from './Arenas.svelte';
  import Later from './Later.svelte';

  interface Props {
    /** Starts the names of its dividers, so that each layout remembers its own. */
    prefix?: string;
    /** Where each divider starts. A `networkMoment` of 100 leaves the watcher out. */
    shares: Record<'run' | 'moment' | 'history' | 'answering' | 'networkRun' | 'networkMoment', number>;
    answers: Snippet;
  }

  const { prefix = '', shares, answers }: Props = $props();
  const session = useSession();
  const divider = (name: keyof typeof shares) => ({ name: prefix + name, initial: shares[name] });
  /** Two arenas need more room than one. */
  const hasNetwork = $derived(Boolean(session.run?.data.network));
</script>

{#snippet moment()}
  {#if hasNetwork && shares.networkMoment === 100}
    <Arenas />
  {:else}
    <Split {...divider(hasNetwork ? 'networkMoment' : 'moment')}>
      {#snippet first()}<Arenas />{/snippet}
      {#snippet second()}<Later load={() => import('../../features/watcher/Watcher.svelte')} />{/snippet}
    </Split>
  {/if}
{/snippet}

{#snippet history()}
  <!-- The answers rise like a drawer while there is one to read. -->
  <Split {...divider(session.answering ? 'answering' : 'history')} stacked second={answers}>
    {#snippet first()}<Timeline />{/snippet}
  </Split>
{/snippet}

{#if session.balancing}
  <LazyBalance />
{:else}
  <Split {...divider(hasNetwork ? 'networkRun' : 'run')} stacked first={moment} second={history} />
{/if}
