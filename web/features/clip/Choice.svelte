<!-- One of a few, side by side. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    values: readonly Value[];
    value: Value;
    nameOf: (value: Value) => string;
  }

  let { label, values, value = $bindable(), nameOf }: Props = $props();
  const name = $props.id();
</script>

<span class="muted" aria-hidden="true">{label}</span>
<div role="radiogroup" aria-label={label}>
  {#each values as each (each)}
    <label><input type="radio" {name} checked={each === value} onchange={() => (value = each)} />{nameOf(each)}</label>
  {/each}
</div>

<style>
  div {
    display: flex;
    height: var(--control);
    padding: 1px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--canvas);
  }

  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    color: var(--muted);
    font-weight: 500;
    white-space: nowrap;
    isolation: isolate;
    cursor: pointer;
  }

  input {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 4px;
    appearance: none;
  }

  input:checked {
    background: var(--line);
  }

  label:has(:checked) {
    color: var(--ink);
  }
</style>
