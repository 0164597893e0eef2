<script lang="ts">
  import type { Expectation } from '#engine';
  import { Gauge } from 'lucide';
  import { AS_WRITTEN, useSession } from '../../state/session.svelte.js';
  import { decimal } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Verdict from '../../ui/Verdict.svelte';
  import { valueReadBy } from './value-read.js';

  const MOST_SHOWN = 200;
  /** `failingElsewhere` names the other scenarios that do not pass. */
  const { failingElsewhere }: { failingElsewhere: readonly string[] } = $props();
  const session = useSession();
  const run = $derived(session.run);
  const failuresFirst = $derived((run?.summary.expectations ?? []).toSorted((a, b) => +a.passed - +b.passed));

  /** Why? then explains the first value that it reads. */
  function visit({ tick, text, place }: Expectation) {
    const value = run && valueReadBy(text, run.units, (name) => session.definition('attribute', name) !== undefined);
    session.playhead.seek(tick);
    if (value) session.selectValue(value.unit, value.attribute);
    session.reveal(place);
  }
</script>

<ul>
  {#each failingElsewhere as scenario (scenario)}
    <li>
      <button class="row" onclick={() => session.watch({ scenario, ...AS_WRITTEN })}>
        <Verdict passed={false} /><span class="grow bad">
          {scenario === run?.summary.scenario ? t.checks.failsAsWritten : t.checks.failsElsewhere(scenario)}
        </span>
      </button>
    </li>
  {/each}
  {#each failuresFirst.slice(0, MOST_SHOWN) as check, index (index)}
    {const { tick, passed, text, detail } = $derived(check)}
    <li>
      <button class="row" data-tip={`${text}\n${detail.text}`} onclick={() => visit(check)}>
        <Verdict {passed} />
        <span class="grow">
          <code class="clip">{text}</code>
          {#if !passed}<span class="bad">{detail.text}</span>{/if}
        </span>
        <span class="muted number">{t.seconds(run?.seconds(tick) ?? 0)}</span>
      </button>
    </li>
  {/each}
  {#if failuresFirst.length > MOST_SHOWN}
    <li class="row muted">{t.checks.more(failuresFirst.length - MOST_SHOWN)}</li>
  {/if}
  {#each run?.summary.measures ?? [] as { name, value } (name)}
    <li class="row" data-tip={t.checks.measures}>
      <Icon icon={Gauge} color="var(--muted)" /><span class="grow clip">{name}</span>{decimal(value, 3)}
    </li>
  {/each}
</ul>
{#if failuresFirst.length + failingElsewhere.length === 0 && !run?.summary.measures.length}<Empty
    hint={session.isMirroring ? t.checks.noGameChecks : t.checks.noChecks}
  />{/if}

<style>
  button {
    padding-block: 3px;
  }

  code {
    display: block;
  }
</style>
