<script lang="ts">
  import type { Use } from '#engine';
  import { t } from '../../base/text/index.js';
  import { words } from './words.js';

  const MOST_SHOWN = 200;
  const {
    uses,
    label,
    brief = false,
    onchoose,
  }: { uses: readonly Use[]; label: string; brief?: boolean; onchoose: (use: Use) => void } = $props();

  // A brief row tells only the line, so one is enough for each.
  const rows = $derived(
    brief ? [...new Map(uses.map((use) => [t.place(use.place.file, use.place.line), use])).values()] : uses,
  );
</script>

<ul aria-label={label}>
  {#each rows.slice(0, MOST_SHOWN) as use, index (index)}
    {const where = $derived(t.place(use.place.file, use.place.line))}
    <li>
      <button
        class={['row', { brief }]}
        data-tip={brief ? `${use.line}\n${where}` : undefined}
        onclick={() => onchoose(use)}
      >
        <span class="head">
          <strong class="clip">{use.within || use.place.file}</strong>
          {#if !brief}<span class="muted role">{words.roles[use.role]}</span>{/if}
          <span class="muted clip grow number">{brief ? words.line(use.place.line) : where}</span>
        </span>
        {#if !brief}<code class="clip">{use.line}</code>{/if}
      </button>
    </li>
  {/each}
  {#if rows.length > MOST_SHOWN}<li class="row muted">{t.checks.more(rows.length - MOST_SHOWN)}</li>{/if}
</ul>

<style>
  button {
    display: grid;
    grid-template-columns: 100%;
    gap: 2px;
    padding: 6px 20px;
  }

  .brief {
    padding: 0 10px;
  }

  .head {
    display: flex;
    gap: 8px;
  }

  strong {
    font-weight: 500;
  }

  .role {
    white-space: nowrap;
  }

  .number {
    min-width: 7ch;
  }
</style>
