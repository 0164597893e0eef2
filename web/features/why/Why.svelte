<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Empty from '../../ui/Empty.svelte';
  import { questionsAbout } from './questions.js';
  import WhyEffect from './WhyEffect.svelte';
  import WhyEvent from './WhyEvent.svelte';
  import WhyUnit from './WhyUnit.svelte';
  import WhyValue from './WhyValue.svelte';

  const session = useSession();
  const subject = $derived(session.run && session.selection.subject);
</script>

{#if !subject}
  <Empty title={t.why.empty} hint={t.why.emptyHint}>
    {#each session.run ? questionsAbout(session, session.run) : [] as { text, ask }, index (index)}
      <button class="button outlined question" onclick={ask}><span class="clip">{text}</span></button>
    {/each}
  </Empty>
{:else}
  <div class="why">
    {#if subject.kind === 'value'}
      <WhyValue unit={subject.unit} attribute={subject.attribute} />
    {:else if subject.kind === 'event'}
      <WhyEvent run={subject.run} id={subject.event.id} />
    {:else if subject.kind === 'effect'}
      <WhyEffect unit={subject.unit} name={subject.effect} />
    {:else}
      <WhyUnit />
    {/if}
  </div>
{/if}

<style>
  .question {
    max-width: 85cqw;
    color: var(--accent);
  }

  .why {
    padding: 4px 0 10px;
    overflow-wrap: anywhere;
  }

  .why :global {
    h3 {
      display: flex;
      align-items: center;
      gap: 8px;
      min-height: 28px;
      padding: 0 10px;
      font-size: 13.5px;
      font-weight: 600;
    }

    h3 .muted {
      font-size: 12px;
      font-weight: 400;
    }

    h4 {
      margin: 8px 10px 2px;
    }

    .note {
      padding: 2px 10px;
    }

    .linked {
      display: flex;
      align-items: center;
      padding-right: 10px;
    }
  }
</style>
