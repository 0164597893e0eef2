<!-- The changes that led to a base value, the latest first. -->
<script lang="ts">
  import type { ValueExplanation } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../../state/session.svelte.js';
  import { signed } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import MessageText from '../../state/views/MessageText.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import Rounded from './Rounded.svelte';

  const { run, why }: { run: RunView; why: ValueExplanation } = $props();
  const { attribute, changes, earlierChanges: earlier } = $derived(why);
  const session = useSession();
</script>

<h4 class="caption">{t.why.changes}</h4>
<ol>
  {#each changes.toReversed() as { tick, before, after, message, event, place }, index (index)}
    <li class="linked">
      <button class="row" onclick={() => session.follow(run, event, place)}>
        <time class="muted number">{run.seconds(tick).toFixed(2)}</time>
        <strong class={['number', after < before ? 'bad' : 'good']}>
          {signed(after - before, (size) => run.reading(attribute, size))}
        </strong>
        <MessageText {message} />
        <span class="number muted">→ <Rounded {run} {attribute} value={after} /></span>
      </button>
      <PlaceLink {place} />
    </li>
  {/each}
</ol>
{#if earlier > 0}<p class="note muted">{t.why.earlier(earlier)}</p>{/if}

<style>
  time {
    flex: none;
    min-width: 30px;
    font-size: 11px;
  }

  strong {
    flex: none;
    min-width: 44px;
    font-weight: 600;
  }

  @container (max-width: 480px) {
    li + li {
      border-top: 1px solid var(--grid);
    }

    .row {
      flex-wrap: wrap;
      gap: 0 6px;
      padding-block: 2px;
    }

    .row > :global(.grow) {
      flex-basis: 100%;
      order: 1;
      font-size: 12px;
    }
  }
</style>
