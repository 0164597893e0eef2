<script lang="ts">
  import { CircleX, TriangleAlert } from 'lucide';
  import type { Diagnostic } from '#engine';
  import FixButtons from './FixButtons.svelte';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';

  const MOST_SHOWN = 200;
  const session = useSession();
  const problems = $derived(session.runner.problems);

  function visit({ place, tick }: Diagnostic) {
    session.reveal(place, true);
    if (tick !== null) session.playhead.seek(tick);
  }
</script>

{#if problems.length === 0}<Empty hint={t.checks.noProblems} />{/if}
<ul>
  {#each problems.slice(0, MOST_SHOWN) as problem, index (index)}
    {const { severity, message, place, tick } = $derived(problem)}
    <li>
      <button class="row" onclick={() => visit(problem)}>
        <Icon
          icon={severity === 'error' ? CircleX : TriangleAlert}
          color="var(--{severity === 'error' ? 'bad' : 'warn'})"
        />
        <span class="unseen">{t.checks[severity]}</span>
        <span class="grow">
          {message.text}
          <span class="muted where">
            {place ? t.place(place.file, place.line) : ''}
            {tick !== null && session.run ? t.watcher.at(session.run.seconds(tick)) : ''}
          </span>
        </span>
      </button>
      <FixButtons {problem} />
    </li>
  {/each}
  {#if problems.length > MOST_SHOWN}<li class="row muted">{t.checks.more(problems.length - MOST_SHOWN)}</li>{/if}
</ul>

<style>
  button {
    align-items: start;
    padding-block: 4px;
    overflow-wrap: anywhere;
  }

  button :global(svg) {
    margin-top: 2px;
  }

  .where {
    margin-left: 4px;
    font-size: 11px;
    white-space: nowrap;
  }
</style>
