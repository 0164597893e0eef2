<!-- The latency to try, as an override, so that it works in the player too and a link carries it; and what comes of it. -->
<script lang="ts">
  import { Check, X } from 'lucide';
  import type { NetworkSummary } from '#engine';
  import { formatOverrides, parseOverrides } from '../../base/link/overrides.js';
  import { decimal } from '../../base/text/format.js';
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { words } from './words.js';

  const KNOB = 'Network.Latency';
  const MOST_MS = 1000;

  const { run, network }: { run: RunView; network: NetworkSummary } = $props();
  const session = useSession();

  const inMs = (seconds: number) => Math.round(seconds * 1000);
  const overrides = $derived(parseOverrides(session.options.set));
  const latency = $derived(inMs(overrides.find(({ name }) => name === KNOB)?.value ?? network.latency));
  const notes = $derived([
    ...(network.jitter > 0 ? [words.jitter(inMs(network.jitter))] : []),
    ...(network.loss > 0 ? [words.loss(decimal(network.loss * 100))] : []),
    words.roundTrip(inMs(2 * network.latency)),
  ]);
  const confirmed = $derived(network.predictions.filter(({ outcome }) => outcome === 'Confirmed'));
  const rejected = $derived(network.predictions.filter(({ outcome }) => outcome === 'Rejected'));

  function tryLatency(milliseconds: number) {
    const others = overrides.filter(({ name }) => name !== KNOB);
    session.rerun({ set: formatOverrides([...others, { name: KNOB, value: milliseconds / 1000 }]) });
  }

  /** Anywhere else, these move the playhead. */
  function keepKey(event: KeyboardEvent) {
    if (/^(Arrow|Home|End)/.test(event.key)) event.stopPropagation();
  }

  function askWhy() {
    const shown = rejected.findIndex(({ event }) => event === session.selection.eventId);
    const event = rejected[(shown + 1) % rejected.length]?.event;
    if (typeof event === 'number') void session.selectEventById(run, event);
  }
</script>

<div>
  <label data-tip={words.latencyHint}>
    {words.latency}
    <input
      type="range"
      max={Math.max(MOST_MS, latency)}
      step="10"
      value={latency}
      aria-label={words.latency}
      aria-valuetext={words.milliseconds(latency)}
      oninput={({ currentTarget }) => tryLatency(currentTarget.valueAsNumber)}
      onkeydown={keepKey}
    />
    <span class="number amount">{words.milliseconds(latency)}</span>
  </label>
  <span class="grow clip muted notes">{notes.join(' · ')}</span>
  <span class="tally notes">
    <Icon icon={Check} size={13} color="var(--good)" />{words.confirmed(confirmed.length)}
  </span>
  <button class="button tally" disabled={rejected.length === 0} data-tip={words.askWhy} onclick={askWhy}>
    <Icon icon={X} size={13} color="var(--bad)" />{words.rejected(rejected.length)}
  </button>
</div>

<style>
  div,
  label,
  .tally {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }

  div {
    min-height: var(--head);
    padding: 0 4px 0 10px;
    font-size: 12px;
  }

  label {
    flex: 0 1 280px;
    min-width: 0;
  }

  input {
    flex: 1;
    min-width: 60px;
    accent-color: var(--bright);
  }

  .amount {
    min-width: 52px;
  }

  .tally {
    gap: 3px;
  }

  button:enabled {
    color: var(--bad);
  }

  @container (width < 480px) {
    .notes {
      display: none;
    }

    label {
      flex-grow: 1;
    }
  }
</style>
