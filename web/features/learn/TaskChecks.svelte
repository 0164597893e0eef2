<!-- What still stands between the learner and the task. -->
<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Verdict from '../../ui/Verdict.svelte';
  import type { Check } from '../../state/lesson/judge.js';

  const MOST_SHOWN = 3;

  const { checks }: { checks: readonly Check[] } = $props();
  const session = useSession();
  const failed = $derived(checks.filter(({ passed }) => !passed));
  const several = $derived(checks.some(({ scenario }) => scenario !== checks[0]?.scenario));

  function show({ scenario, seconds }: Check) {
    if (session.run?.summary.scenario !== scenario) session.rerun({ scenario });
    session.replay(seconds);
  }
</script>

<ul>
  {#each failed.slice(0, MOST_SHOWN) as check, index (index)}
    <li>
      <button class="row" onclick={() => show(check)}>
        <Verdict passed={false} />
        <span class="grow">
          <code>{check.text}</code>
          <span class="muted">
            {several ? `${check.scenario} · ` : ''}{t.seconds(check.seconds)} · {check.detail.text}
          </span>
        </span>
      </button>
    </li>
  {/each}
  {#if failed.length > MOST_SHOWN}<li class="row muted">{t.checks.more(failed.length - MOST_SHOWN)}</li>{/if}
</ul>

<style>
  ul {
    margin: 6px -6px 0;
    font-size: 12px;
    line-height: 1.35;
  }

  .row {
    gap: 8px;
    padding: 3px 6px;
    border-radius: var(--radius);
  }

  code {
    display: block;
  }
</style>
