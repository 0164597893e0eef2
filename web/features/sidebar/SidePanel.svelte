<script lang="ts">
  import { X } from 'lucide';
  import IconButton from '../../ui/IconButton.svelte';
  import Assets from './Assets.svelte';
  import AttributeManager from './AttributeManager.svelte';
  import FileList from './FileList.svelte';
  import TagManager from './TagManager.svelte';
  import { words } from './words.js';

  const VIEWS = { files: FileList, assets: Assets, tags: TagManager, attributes: AttributeManager };

  const { view, onclose }: { view: keyof typeof VIEWS; onclose: () => void } = $props();
  const View = $derived(VIEWS[view]);

  let search = $derived(view && '');
  const sought = $derived(search.trim().toLowerCase());
  const matches = (name: string) => name.toLowerCase().includes(sought);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('[type=search], [data-stop]')];
    const now = stops.findIndex((stop) => stop === event.target);
    if (step === undefined || now < 0) return;
    event.preventDefault();
    stops[now + step]?.focus();
  }
</script>

<!-- The keys are those of the controls inside it. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section class="panel" aria-label={words.titles[view]} {onkeydown}>
  <header>
    <h2 class="caption grow">{words.titles[view]}</h2>
    <IconButton icon={X} label={words.close} onclick={onclose} />
  </header>
  <input
    type="search"
    class="field"
    aria-label={words.search}
    placeholder={words.search}
    spellcheck="false"
    bind:value={search}
  />
  <View {matches} searching={sought !== ''} />
</section>

<style>
  input {
    margin: 8px 8px 4px;
  }
</style>
