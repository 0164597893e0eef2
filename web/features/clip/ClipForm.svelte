<script lang="ts">
  import { CircleCheck, Download, TriangleAlert } from 'lucide';
  import { onDestroy, untrack } from 'svelte';
  import { t } from '../../base/text/index.js';
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { theme } from '../../ui/theme.svelte.js';
  import { watch } from '../../ui/watch.svelte.js';
  import Choice from './Choice.svelte';
  import { Export } from './export.svelte.js';
  import Moment from './Moment.svelte';
  import Preview from './Preview.svelte';
  import { FORMATS, lengthOf, pixelsOf, SHAPES, SPEEDS, type Format, type Shape, type Take } from './take.js';
  import { words } from './words.js';

  /** Past this, a chat app may well refuse a file. */
  const LARGE_BYTES = 10e6;

  const { run }: { run: RunView } = $props();
  const { viewport, draft } = useSession();
  const job = new Export();

  let format = $state<Format>('gif');
  let shape = $state<Shape>('wide');
  let speed = $state(1);
  let from = $state(viewport.from);
  let to = $state(
    Math.min(
      viewport.from + Math.min(viewport.span, FORMATS.gif.mostSeconds),
      untrack(() => run.duration),
    ),
  );
  let captioned = $state(true);
  let density: number = $derived(FORMATS[format].density);
  // A GIF pays for each pixel that changes.
  let follows = $derived(format === 'video');

  const title = $derived(draft.title || run.summary.scenario);
  const take: Take = $derived({
    run,
    from,
    to,
    speed,
    shape,
    follows,
    caption: captioned ? title : '',
    ink: theme.ink,
  });
  const length = $derived(lengthOf(take));
  const isBusy = $derived(job.progress !== null);
  const fault = $derived.by(() => {
    if (format === 'video' && !('VideoEncoder' in window)) return words.noEncoder;
    if (length <= 0) return words.backwards;
    const { mostSeconds } = FORMATS[format];
    return Number(length.toFixed(2)) > mostSeconds ? words.tooLong[format](mostSeconds) : '';
  });

  function sizeName(density: number) {
    const { width, height } = pixelsOf(shape, density);
    return `${width}×${height}`;
  }

  function press() {
    if (isBusy) job.clear();
    else void job.start(take, title, { format, density });
  }

  watch(
    () => [take, format, density],
    () => job.clear(),
  );
  onDestroy(() => job.clear());
</script>

<div class="scroll">
  <Preview {take} held={isBusy} />
  <fieldset disabled={isBusy}>
    <Choice
      label={words.format}
      values={['gif', 'video'] as const}
      nameOf={(it) => words.formats[it]}
      bind:value={format}
    />
    <Moment label={words.from} most={run.duration} bind:value={from} />
    <Moment label={words.to} most={run.duration} bind:value={to} />
    <Choice label={t.transport.speed} values={SPEEDS} nameOf={(it) => `${it}×`} bind:value={speed} />
    <Choice
      label={words.shape}
      values={Object.keys(SHAPES) as Shape[]}
      nameOf={(it) => words.shapes[it]}
      bind:value={shape}
    />
    <Choice label={words.size} values={FORMATS[format].densities} nameOf={sizeName} bind:value={density} />
    <label><input type="checkbox" bind:checked={follows} />{words.follows}</label>
    <label><input type="checkbox" bind:checked={captioned} />{words.captioned}</label>
    <p class="muted">{words.hints[format]}</p>
  </fieldset>
</div>
<footer>
  <p class="grow" role="status">
    {#if fault || job.failure}
      <Icon icon={TriangleAlert} color="var(--warn)" />{fault || job.failure}
    {:else if job.progress !== null}
      <progress aria-label={words.progress} value={job.progress}></progress>
    {:else if job.saved}
      <Icon icon={CircleCheck} color="var(--good)" />{words.saved(job.saved.name, job.saved.bytes)}
      {job.saved.bytes > LARGE_BYTES ? words.large : ''}
    {:else}
      <span class="muted">{words.length(t.seconds(length), FORMATS[format].rate)}</span>
    {/if}
  </p>
  <button class={['button', isBusy ? 'outlined' : 'primary']} disabled={fault !== ''} onclick={press}>
    {#if isBusy}{words.cancel}{:else}<Icon icon={Download} />{words.save[format]}{/if}
  </button>
</footer>

<style>
  .scroll {
    display: grid;
    flex: auto;
    grid-template-columns: minmax(0, 1fr) 320px;
    gap: 8px 20px;
    padding: 4px 20px 14px;
  }

  fieldset {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 10px 12px;
    min-width: 0;
    margin: 0;
    border: 0;
    padding: 0;
  }

  fieldset > :is(label, p) {
    grid-column: 1 / -1;
  }

  label,
  footer,
  footer p {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  input {
    margin: 0;
  }

  input,
  progress {
    accent-color: var(--accent);
  }

  progress {
    flex: 1;
  }

  footer {
    padding: 12px 20px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  button {
    min-width: 120px;
    height: 32px;
  }

  @media (max-width: 680px) {
    .scroll {
      grid-template-columns: 100%;
    }
  }
</style>
