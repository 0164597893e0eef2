<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import type { Lesson } from '../../base/lesson/format.js';
  import Pointer from './Pointer.svelte';
  import { parseProse } from '../../base/lesson/prose.js';
  import { resolveTarget } from '../../base/lesson/targets.js';

  const { lesson, text }: { lesson: Lesson; text: string } = $props();
  const session = useSession();
  const names = $derived({ units: session.run?.units ?? [], definitions: session.runner.info?.definitions ?? [] });
</script>

{#each parseProse(text) as spans, index (index)}
  <p>
    {#each spans as span, index (index)}
      {const target = $derived(span.kind === 'pointer' ? resolveTarget(span.target, names) : undefined)}
      {#if target}
        <Pointer {lesson} {target} text={span.text} />
      {:else if span.kind === 'code'}
        <code>{span.text}</code>
      {:else if span.kind === 'strong'}
        <strong>{span.text}</strong>
      {:else}
        {span.text}
      {/if}
    {/each}
  </p>
{/each}

<style>
  p + p {
    margin-top: 0.75em;
  }

  strong {
    font-weight: 650;
  }

  code {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--raised);
    font-size: 0.88em;
    box-decoration-break: clone;
  }
</style>
