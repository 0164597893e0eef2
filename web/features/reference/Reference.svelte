<!-- Every action, field, function, event and built-in name, for someone who has only the page. -->
<script lang="ts">
  import { SearchX } from 'lucide';
  import { readBuiltIns } from '../../engine/client.js';
  import { readSchema } from '../../engine/editor-client.js';
  import { withHelpTranslated } from '../../base/text/help.js';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Help from '../../ui/Help.svelte';
  import { fromDictionary, helpOn, matching, topicsOf } from './topics.js';
  import { words } from './words.js';
  import { groupBy } from '../../base/group-by.js';

  const { onclose }: { onclose: () => void } = $props();
  const loading = Promise.all([readSchema(), readBuiltIns()]).then((sources) =>
    withHelpTranslated(topicsOf(...sources)),
  );
  let search = $state('');
</script>

<Dialog title={t.toolbar.reference} width={860} {onclose}>
  <div class="search">
    <input class="field" placeholder={words.search} aria-label={words.search} bind:value={search} />
    <p class="muted">{words.note}</p>
  </div>
  <div class="scroll">
    {#await loading then topics}
      {const found = $derived([...matching(topics, search), ...fromDictionary(search)])}
      {#each groupBy(found, ({ heading }) => heading) as [heading, some] (heading)}
        <h3 class="caption">{heading}</h3>
        {#each some as { name, help, fields } (name)}
          {#snippet line()}<strong>{name}</strong> <span class="muted"><Help text={help} /></span>{/snippet}
          {#if fields.length === 0}
            <p class="topic">{@render line()}</p>
          {:else}
            <details open={search.trim() !== ''}>
              <summary class="topic">{@render line()}</summary>
              <dl>
                {#each fields as field (field.name)}
                  <dt>
                    <code>{field.name}</code>{#if field.required}<small class="warn">{words.required}</small>{/if}
                  </dt>
                  <dd class="muted"><Help text={helpOn(field)} /></dd>
                {/each}
              </dl>
            </details>
          {/if}
        {/each}
      {:else}
        <Empty icon={SearchX} title={words.none} hint={words.noneHint} />
      {/each}
    {:catch}
      <Empty hint={t.status.crashed} />
    {/await}
  </div>
</Dialog>

<style>
  .search {
    display: grid;
    gap: 6px;
    padding: 0 20px 10px;
    border-bottom: 1px solid var(--line);
  }

  input {
    height: 34px;
    font-size: 14px;
  }

  .scroll {
    flex: auto;
    padding: 0 20px 20px;
    overflow-wrap: anywhere;
  }

  h3 {
    margin: 16px 0 4px;
  }

  .topic {
    padding: 4px 6px 4px 20px;
    border-radius: var(--radius);
  }

  summary {
    text-indent: -13px;
  }

  summary:hover {
    background: var(--raised);
  }

  strong {
    margin-right: 4px;
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-template-columns: minmax(110px, 26%) 1fr;
    gap: 5px 12px;
    margin: 2px 0 10px 20px;
    padding-left: 12px;
    border-left: 1px solid var(--line);
  }

  dt code {
    margin-right: 6px;
    color: var(--code-key);
  }
</style>
