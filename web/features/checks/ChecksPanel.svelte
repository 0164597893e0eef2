<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Verdict from '../../ui/Verdict.svelte';
  import Expectations from './Expectations.svelte';
  import { OtherScenarios } from './other-scenarios.svelte.js';
  import Problems from './Problems.svelte';

  const session = useSession();
  const problems = $derived(session.runner.problems);
  const hasErrors = $derived(problems.some(({ severity }) => severity === 'error'));
  const expectations = $derived(session.run?.summary.expectations ?? []);
  const passed = $derived(expectations.filter(({ passed }) => passed).length);

  const others = new OtherScenarios(session);
  const allPass = $derived(passed === expectations.length && others.failing.length === 0);
  // It turns to whichever has the worse news, and otherwise stays where it was put.
  const news = $derived(hasErrors || !session.run || (problems.length > 0 && allPass) ? 'problems' : 'checks');
  let current: 'problems' | 'checks' = $derived(news);
</script>

<section class="panel" aria-label={t.checks.label}>
  <header>
    <Tabs label={t.checks.label} ids={['problems', 'checks'] as const} {current} onchoose={(id) => (current = id)}>
      {#snippet tab(id)}
        {t.checks[id]}
        {#if id === 'problems' && problems.length > 0}
          <span class={hasErrors ? 'bad' : 'warn'}>{problems.length}</span>
        {:else if id === 'checks' && (expectations.length > 0 || !allPass)}
          <Verdict passed={allPass} />
          {#if expectations.length > 0}<span class={passed === expectations.length ? 'good' : 'bad'}>
              {passed}/{expectations.length}
            </span>{/if}
        {/if}
      {/snippet}
    </Tabs>
    <MaximiseButton />
  </header>
  <div class="scroll" role="tabpanel" tabindex="0" aria-label={t.checks[current]}>
    {#if current === 'problems'}<Problems />{:else}<Expectations failingElsewhere={others.failing} />{/if}
  </div>
</section>
