<!-- A lesson's page, from its title to what other systems call its subject. -->
<script lang="ts">
  import { Flag } from 'lucide';
  import type { Snippet } from 'svelte';
  import { language } from '../../base/text/language.js';
  import Icon from '../../ui/Icon.svelte';
  import { tellingOf, type Lesson } from '../../base/lesson/format.js';
  import Prose from './Prose.svelte';
  import { words } from './words.js';

  const { lesson, solved = false, children }: { lesson: Lesson; solved?: boolean; children: Snippet } = $props();
  const telling = $derived(tellingOf(lesson, language));
  const systems = $derived((['Unreal', 'EX-GAS'] as const).filter((system) => telling[system]));
</script>

<article>
  <h2>{telling.Title}</h2>
  <Prose {lesson} text={telling.Text} />
  <div class={['task', { solved }]}>
    <h3 class="caption"><Icon icon={Flag} size={13} />{words.task}</h3>
    <Prose {lesson} text={telling.Task} />
    {@render children()}
  </div>
  {#each systems as system (system)}
    <div class="elsewhere">
      <h3 class="caption">{words.elsewhere[system]}</h3>
      <Prose {lesson} text={telling[system]} />
    </div>
  {/each}
</article>

<style>
  article {
    max-width: 640px;
    padding: 14px 16px 24px;
    font-size: 13.5px;
    font-variant-numeric: normal;
    line-height: 1.55;
    overflow-wrap: anywhere;
  }

  article:lang(zh) {
    line-height: 1.7;
  }

  h2 {
    margin-bottom: 8px;
    font-size: 19px;
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-bottom: 4px;
  }

  .task {
    --tone: var(--accent);
    margin: 14px -6px 0;
    padding: 10px 12px;
    border: 1px solid color-mix(in srgb, var(--tone) 55%, var(--line));
    border-radius: 8px;
    background: var(--canvas);
  }

  .solved {
    --tone: var(--good);
  }

  .task h3 {
    color: var(--tone);
  }

  .elsewhere {
    margin-top: 16px;
    font-size: 12.5px;
  }
</style>
