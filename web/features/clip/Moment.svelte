<!-- One end of the stretch, to slide or to type. -->
<script lang="ts">
  import { clamp } from '../../base/math.js';
  import { decimal } from '../../base/text/format.js';

  let { label, most, value = $bindable() }: { label: string; most: number; value: number } = $props();
  const id = $props.id();

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (!Number.isNaN(input.valueAsNumber)) value = clamp(input.valueAsNumber, 0, most);
    input.value = decimal(value, 2);
  }
</script>

<label class="muted" for={id}>{label}</label>
<div>
  <input type="range" aria-label={label} max={most} step="0.05" {value} oninput={take} />
  <input {id} class="field" type="number" min="0" step="any" value={decimal(value, 2)} onchange={take} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  [type='range'] {
    flex: 1;
    min-width: 0;
    margin: 0;
    accent-color: var(--accent);
  }

  .field {
    width: 66px;
    padding-right: 2px;
  }
</style>
