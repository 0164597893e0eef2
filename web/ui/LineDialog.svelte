<!-- A dialog around one line of text. -->
<script lang="ts">
  import { t } from '../base/text/index.js';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    label: string;
    /** What the button says. */
    verb: string;
    value: string;
    /** What is wrong with the text; empty if nothing is. */
    problem: string;
    hint?: string;
    /** It is given the text without the spaces around it. */
    onaccept: (text: string) => void;
    onclose: () => void;
  }

  let { title, label, verb, value = $bindable(), problem, hint = '', onaccept, onclose }: Props = $props();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onaccept(value.trim());
  }
</script>

<Dialog {title} width={420} {onclose}>
  <form {onsubmit}>
    <label>
      <span class="muted">{label}</span>
      <input class="field" bind:value spellcheck="false" aria-invalid={problem !== ''} />
    </label>
    <p class={problem ? 'bad' : 'muted'} aria-live="polite">{problem || hint}</p>
    <footer>
      <button type="button" class="button outlined" onclick={onclose}>{t.cancel}</button>
      <button class="button primary" disabled={problem !== '' || value.trim() === ''}>{verb}</button>
    </footer>
  </form>
</Dialog>

<style>
  form,
  label {
    display: grid;
    gap: 8px;
  }

  form {
    padding: 0 20px 18px;
  }

  p {
    overflow-wrap: anywhere;
  }

  footer {
    display: flex;
    justify-content: end;
    gap: 8px;
  }
</style>
