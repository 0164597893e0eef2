<!-- The panels that show the run, on a wide screen; or the Balance view in their place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Arena from '../../features/arena/Arena.svelte';
  import LazyBalance from '../../features/balance/LazyBalance.svelte';
  import { useSession } from '../../state/session.svelte.js';
  import Timeline from '../../features/timeline/Timeline.svelte';
  import Split from '../../ui/Split.svelte';
  import Later from './Later.svelte';

  interface Props {
    /** Starts the names of its dividers, so that each layout remembers its own. */
    prefix?: string;
    /** Where each divider starts. */
    shares: Record<'run' | 'moment' | 'history' | 'answering', number>;
    answers: Snippet;
  }

  const { prefix = '', shares, answers }: Props = $props();
  const session = useSession();
  const divider = (name: keyof typeof shares) => ({ name: prefix + name, initial: shares[name] });
</script>

{#snippet moment()}
  <Split {...divider('moment')}>
    {#snippet first()}<Arena />{/snippet}
    {#snippet second()}<Later load={() => import('../../features/watcher/Watcher.svelte')} />{/snippet}
  </Split>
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
  <Split {...divider('run')} stacked first={moment} second={history} />
{/if}
