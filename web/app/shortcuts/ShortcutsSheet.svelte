<script lang="ts">
  import { words } from '../../state/names/words.js';
  import { t } from '../../base/text/index.js';
  import Legend from '../../features/timeline/Legend.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { SHORTCUTS } from './shortcuts.js';

  const EDITOR_KEYS = [
    ['complete', 'Ctrl Space'],
    ['help', 'Ctrl I'],
    ['definition', 'F12'],
    ['uses', 'Shift F12'],
    ['rename', 'F2'],
    ['fix', 'Ctrl .'],
    ['nudge', 'Alt ↑ ↓'],
  ] as const;

  const { onclose }: { onclose: () => void } = $props();

  const shown = (keys: readonly string[]) => (keys.length > 2 ? [`${keys[0]} – ${keys.at(-1)}`] : keys);
</script>

<Dialog title={t.shortcuts.title} width={820} {onclose}>
  <!-- It scrolls on a small screen and holds no control, so the keyboard needs a stop here. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="sheet scroll" tabindex="0" role="group" aria-label={t.shortcuts.title}>
    <section>
      <h3 class="caption">{t.shortcuts.keys}</h3>
      <dl>
        {#each SHORTCUTS as { name, keys } (name)}
          <dt>
            {#each shown(keys) as key (key)}<kbd>{key}</kbd>{/each}
          </dt>
          <dd>{t.shortcuts.actions[name]}</dd>
        {/each}
      </dl>
      <h3 class="caption">{words.keysTitle}</h3>
      <dl>
        {#each EDITOR_KEYS as [name, key] (name)}
          <dt><kbd>{key}</kbd></dt>
          <dd>{words.keys[name]}</dd>
        {/each}
      </dl>
    </section>
    <section>
      <h3 class="caption">{t.shortcuts.pointer}</h3>
      <dl>
        {#each t.shortcuts.gestures as [gesture, action] (gesture)}
          <dt class="muted">{gesture}</dt>
          <dd>{action}</dd>
        {/each}
      </dl>
      <h3 class="caption">{t.shortcuts.legend}</h3>
      <Legend />
    </section>
  </div>
</Dialog>

<style>
  .sheet {
    display: grid;
    flex: auto;
    grid-template-columns: repeat(auto-fit, minmax(300px, 1fr));
    gap: 0 32px;
    padding: 0 20px 20px;
  }

  h3 {
    margin: 12px 0 8px;
  }

  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: 7px 16px;
  }

  kbd + kbd {
    margin-left: 4px;
  }
</style>
