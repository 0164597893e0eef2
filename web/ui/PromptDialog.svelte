<script lang="ts">
  import LineDialog from './LineDialog.svelte';
  import { overlays, type Prompt } from './overlays.svelte.js';

  const { prompt }: { prompt: Prompt } = $props();

  let value = $derived(prompt.value);
  const problem = $derived(prompt.problem?.(value.trim()) ?? '');
  const onclose = () => (overlays.prompt = null);

  function onaccept(text: string) {
    prompt.accept(text);
    onclose();
  }
</script>

<LineDialog title={prompt.title} label={prompt.label} verb={prompt.title} bind:value {problem} {onaccept} {onclose} />
