<!-- How many runs, how far they have got, and the way to stop them. -->
<script lang="ts">
  import { Download, RotateCw, Square } from 'lucide';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { csvOf } from './csv.js';
  import { useLab } from './lab.svelte.js';
  import { count, seconds } from './measures/measures.js';
  import { words } from './words.js';
  import { download } from '../../state/run/download.js';

  const session = useSession();
  const lab = useLab();
  const job = $derived(lab.jobs[lab.tab]);
  const isLive = $derived(lab.tab === 'runs' || lab.tab === 'compare');
  const choices = $derived(isLive ? [100, 1_000, 10_000, 100_000] : [50, 200, 1_000, 10_000]);
  const save = () => session.run && download(session.run, 'balance.csv', Promise.resolve(csvOf(lab)));
</script>

<div>
  {#if job.status === 'running'}
    <button class="button outlined" onclick={() => job.stop('stopped')}>
      <Icon icon={Square} size={11} />{words.job.stop}
    </button>
  {:else if job.status === 'done'}
    <span class="muted" data-seconds={job.seconds}>{words.job.done(seconds(job.seconds))}</span>
  {:else if job.question && (job.status !== 'interrupted' || !isLive)}
    <span class="muted">{words.job.stopped}</span>
    {#if isLive}
      <button class="button outlined" onclick={() => lab.again()}>
        <Icon icon={RotateCw} size={12} />{words.job.again}
      </button>
    {/if}
  {/if}
  <label>
    <span class="muted">{words.job.runs[lab.tab]}</span>
    <select class="field" bind:value={lab.runs[lab.tab]}>
      {#each choices as runs (runs)}<option value={runs}>{count(runs)}</option>{/each}
    </select>
  </label>
  <IconButton icon={Download} label={words.job.csv} disabled={!job.answer} onclick={save} />
</div>

<style>
  div,
  label {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }

  label {
    margin-left: 8px;
  }

  @container (max-width: 880px) {
    div {
      order: 1;
      justify-content: end;
      width: 100%;
      padding-block: 4px;
    }
  }
</style>
