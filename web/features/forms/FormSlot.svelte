<!-- Shows the text editor, or the forms, which load on first use. The editor stays, as it holds the cursor. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { readSchema } from '../../engine/editor-client.js';
  import { useSession } from '../../state/session.svelte.js';
  import { inLanguage } from '../../base/text/language.js';
  import Empty from '../../ui/Empty.svelte';
  import { editorView } from './view.svelte.js';

  const { children }: { children: Snippet } = $props();
  const session = useSession();
  const failure = inLanguage<string>(
    'The forms could not be loaded. Use the text, or reload the page.',
    '表单无法加载。请使用文本，或重新加载页面。',
  );
  const showsForm = $derived(editorView.mode === 'form' && /\.ya?ml$/i.test(session.draft.shownFile));
</script>

<div hidden={showsForm}>{@render children()}</div>
{#if showsForm}
  {#await Promise.all([import('./FormView.svelte'), readSchema()]) then [{ default: FormView }, schema]}
    {#key session.draft}<FormView {schema} />{/key}
  {:catch}
    <Empty hint={failure} />
  {/await}
{/if}

<style>
  div {
    height: 100%;
  }
</style>
