<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';
  import MaximiseButton from '../../ui/MaximiseButton.svelte';
  import EventList from './EventList.svelte';
  import { GROUPS } from '../../state/run/log-filter.svelte.js';
  import Unanswered from '../../state/views/Unanswered.svelte';

  const session = useSession();
  const filter = session.logFilter;
  const groups = Object.keys(GROUPS) as (keyof typeof GROUPS)[];
</script>

<section class="panel layer" aria-label={t.log.title}>
  <header>
    <h2 class="caption">{t.log.title}</h2>
    <select class="field" aria-label={t.log.unit} bind:value={filter.unit}>
      <option value="">{t.log.everyUnit}</option>
      {#each session.run?.units ?? [] as { name }, unit (unit)}<option value={name}>{name}</option>{/each}
    </select>
    <select class="field" aria-label={t.log.kind} bind:value={filter.group}>
      {#each groups as group (group)}<option value={group}>{t.log.groups[group]}</option>{/each}
    </select>
    <input class="field" type="search" placeholder={t.log.search} aria-label={t.log.search} bind:value={filter.text} />
    <MaximiseButton needsTransport />
  </header>
  {#if session.log.failure}
    <Unanswered query={session.log} />
  {:else if !session.log.answer}
    <Empty hint={t.log.empty} />
  {:else if session.log.answer.value.ids.length === 0}
    <Empty hint={t.log.noMatch}>
      <button class="button outlined" onclick={() => filter.clear('all')}>{t.log.clear}</button>
    </Empty>
  {:else}
    <EventList run={session.log.answer.run} index={session.log.answer.value} />
  {/if}
</section>

<style>
  h2 {
    margin-right: 6px;
  }

  select {
    display: block;
    width: 108px;
    padding: 0 2px;
    text-overflow: ellipsis;
  }

  select:first-of-type {
    width: 84px;
  }

  input {
    flex: 1;
    width: 0;
  }

  @container (max-width: 350px) {
    h2 {
      position: absolute;
      clip-path: inset(50%);
    }

    select {
      flex: 0 1 auto;
      max-width: 32%;
    }
  }
</style>
