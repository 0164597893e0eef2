<!-- Before Unreal's files join the project: what cannot be carried over, and the choice that a file leaves open. -->
<script lang="ts">
  import type { Interpolation } from '#engine';
  import { t } from '../../base/text/index.js';
  import Dialog from '../../ui/Dialog.svelte';
  import { filesOf, type Conversion } from './unreal.js';
  import { words } from './words.js';

  interface Props {
    conversions: readonly Conversion[];
    onimport: (interpolation: Interpolation) => void;
    /** For CSV files that may not be Unreal's after all. */
    onkeep: (() => void) | undefined;
    onclose: () => void;
  }

  const { conversions, onimport, onkeep, onclose }: Props = $props();

  let interpolation = $state<Interpolation>('linear');

  const closingAfter = (action: () => void) => () => {
    action();
    onclose();
  };
</script>

<Dialog title={words.title} width={560} {onclose}>
  <div class="scroll">
    {#each conversions as { from, file, diagnostics }, index (index)}
      <h3>
        {from}
        {#if file}<span class="muted">{words.becomes(file.name)}</span>{/if}
      </h3>
      <ul>
        {#each diagnostics.filter(({ message }) => message.code !== 'ImportAssumed') as finding, at (at)}
          <li>
            <span class={finding.severity === 'error' ? 'bad' : 'warn'}>
              {finding.place ? words.line(finding.place.line) : ''}
            </span>
            {finding.message.text}
          </li>
        {/each}
      </ul>
    {/each}
  </div>
  {#if conversions.some(({ assumesInterpolation }) => assumesInterpolation)}
    <label>
      {words.between}
      <select class="field" data-first bind:value={interpolation}>
        {#each Object.entries(words.interpolations) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
    <p class="muted">{words.asInUnreal}</p>
  {/if}
  <footer>
    {#if onkeep}<button class="button outlined" onclick={closingAfter(onkeep)}>{words.keep}</button>{/if}
    <button class="button outlined" onclick={onclose}>{t.cancel}</button>
    {#if filesOf(conversions).length > 0}
      <button class="button primary" data-first onclick={closingAfter(() => onimport(interpolation))}>
        {words.accept}
      </button>
    {/if}
  </footer>
</Dialog>

<style>
  .scroll {
    flex: auto;
    padding: 0 20px;
    overflow-wrap: anywhere;
  }

  h3 {
    margin: 8px 0 4px;
    font-size: 13.5px;
  }

  h3 span {
    font-weight: normal;
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 64px 1fr;
    gap: 8px;
    padding: 3px 0;
  }

  label,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  label {
    padding: 12px 20px 4px;
  }

  p {
    padding: 0 20px;
  }

  footer {
    justify-content: end;
    padding: 16px 20px 18px;
  }
</style>
