<!-- One part of a recap, the largest first. A line opens on its events. -->
<script lang="ts">
  import { ChevronDown, ChevronRight } from 'lucide';
  import type { RecapLine } from '#engine';
  import { decimal, rounded, unrounded } from '../../base/text/format.js';
  import { t } from '../../base/text/index.js';
  import { Query } from '../../engine/query.svelte.js';
  import type { RunView } from '../../engine/run-view.js';
  import EventLine from '../../state/views/EventLine.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import UnitBadge from '../../state/views/UnitBadge.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { words } from './words.js';

  const MOST_AT_FIRST = 8;

  const { run, title, lines }: { run: RunView; title: string; lines: readonly RecapLine[] } = $props();

  let showsAll = $state(false);
  let opened = $state('');

  const keyOf = ({ kind, source, name, reason }: RecapLine) => [kind, run.unitName(source), name, reason].join('\n');
  const sorted = $derived(lines.toSorted((a, b) => b.amount - a.amount));
  const openLine = $derived(lines.find((line) => keyOf(line) === opened));
  const events = new Query('events', () => (openLine ? [run, [...openLine.events]] : null));

  function noteOn({ kind, reason, absorbed }: RecapLine): string {
    if (kind === 'damage') return absorbed > 0 ? words.shielded(rounded(absorbed)) : '';
    if (kind === 'loss') return words.noBlow;
    if (kind === 'gain') return words.noHealing;
    return kind === 'healing' || kind === 'disabled' ? '' : `${words.wasted[kind]} ${reason && `(${reason})`}`;
  }
</script>

<h4 class="caption">{title}</h4>
<ul aria-label={title}>
  {#each showsAll ? sorted : sorted.slice(0, MOST_AT_FIRST) as line (keyOf(line))}
    {const { kind, source, name, count, amount, share } = $derived(line)}
    {const isOpen = $derived(line === openLine)}
    <li>
      <button
        class="row line"
        style:--share="{share * 100}%"
        aria-expanded={isOpen}
        onclick={() => (opened = isOpen ? '' : keyOf(line))}
      >
        <Icon icon={isOpen ? ChevronDown : ChevronRight} size={12} color="var(--muted)" />
        {#if source !== null}<UnitBadge {run} unit={source} />{/if}
        <span class="grow">
          {name || words.command}
          <span class="muted">{source === null ? '' : t.watcher.from(run.unitName(source))}</span>
          <span class="muted aside">{noteOn(line)}</span>
        </span>
        <span class="number muted">{t.times(count)}</span>
        {#if kind === 'disabled'}
          <strong class="number">{t.seconds(amount)}</strong>
        {:else if !(kind in words.wasted)}
          <strong class="number" data-tip={unrounded(amount)}>
            {rounded(amount)}
          </strong>
        {/if}
        {#if kind === 'damage' || kind === 'loss'}<span class="number share">{decimal(share * 100, 0)}%</span>{/if}
      </button>
      {#if isOpen}
        <Unanswered query={events} />
        {#if count > line.events.length && line.events.length > 0}
          <p class="note muted">{words.earlier(count - line.events.length)}</p>
        {/if}
        <ol>
          {#each events.value ?? [] as event (event.id)}
            <li class="linked">
              <EventLine run={events.answer?.run ?? run} {event} whole /><PlaceLink place={event.place} />
            </li>
          {/each}
        </ol>
      {/if}
    </li>
  {/each}
</ul>
{#if !showsAll && lines.length > MOST_AT_FIRST}
  <button class="row muted" onclick={() => (showsAll = true)}>{words.showAll(lines.length)}</button>
{/if}

<style>
  .line {
    position: relative;
    padding-block: 2px;
    text-align: left;
  }

  .line::after {
    content: '';
    position: absolute;
    inset: auto 10px 0 28px;
    height: 2px;
    background: linear-gradient(to right, var(--bad) var(--share), transparent 0);
  }

  .aside {
    font-size: 11px;
    font-style: italic;
    white-space: nowrap;
  }

  .number {
    flex: none;
  }

  strong {
    min-width: 52px;
    font-weight: 600;
  }

  .share {
    min-width: 34px;
  }

  ol {
    padding-left: 22px;
    font-size: 12px;
  }
</style>
