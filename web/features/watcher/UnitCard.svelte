<!-- One unit: a line at a glance, and its details when open. -->
<script lang="ts">
  import { ChevronDown, ChevronRight } from 'lucide';
  import type { ArenaUnit } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { styleOf, unitStyle } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import Icon from '../../ui/Icon.svelte';
  import UnitBadge from '../../state/views/UnitBadge.svelte';
  import Reading from './Reading.svelte';
  import UnitDetails from './UnitDetails.svelte';

  interface Props {
    run: RunView;
    unit: number;
    glance: ArenaUnit | undefined;
    /** The moment of the glance. */
    tick: number;
    open: boolean;
    ontoggle: (open: boolean) => void;
  }

  const MOST_ICONS = 4;

  const { run, unit, glance, tick, open, ontoggle }: Props = $props();
  const session = useSession();

  const name = $derived(run.unitName(unit));
  const selected = $derived(session.selection.unit === name);
  const health = $derived(glance?.bars[0]);
  const death = $derived(
    glance?.alive === false ? run.data.deaths.findLast((it) => it.unit === unit && it.tick <= tick) : undefined,
  );
  const held = $derived(glance ? [...glance.statuses, ...glance.effects] : []);
  const effects = $derived([...new Map(held.map((it) => [it.name, it])).values()].slice(0, MOST_ICONS));

  function scrollHere(card: HTMLElement) {
    const list = card.closest<HTMLElement>('.scroll');
    if (list && !card.matches(':hover')) list.scrollTop = card.offsetTop - list.offsetTop;
  }

  function toggle() {
    const opening = !open;
    ontoggle(opening);
    if (opening) session.selectUnit(run, unit);
  }
</script>

<article {@attach selected && scrollHere}>
  <div class={['head', { open, selected }]}>
    <button class="row who" aria-expanded={open} aria-current={selected} onclick={toggle}>
      <Icon icon={open ? ChevronDown : ChevronRight} size={12} color="var(--muted)" />
      <UnitBadge {run} {unit} />
      <strong class="clip">{name}</strong>
      <span class="grow effects">
        {#if !glance?.alive && !session.frame.failure}<span class="muted">
            {glance ? t.watcher.dead : t.watcher.absent}
          </span>{/if}
        {#each open ? [] : effects as effect (effect.name)}
          <span data-tip={effect.name}><Icon {...styleOf('effect', effect)} size={13} /></span>
        {/each}
      </span>
    </button>
    {#if death}
      <button
        class="link ask"
        aria-label={t.why.questions.death(name)}
        data-tip={t.why.questions.death(name)}
        onclick={() => session.selectEvent(run, death)}
      >
        {t.why.title}
      </button>
    {/if}
    {#if health}
      <span class="health">
        <Reading {run} unit={name} {tick} attribute={health} color={unitStyle(run, unit).color} terse={!open} />
      </span>
    {/if}
  </div>
  {#if open}<UnitDetails {name} health={health?.name} />{/if}
</article>

<style>
  article {
    border-bottom: 1px solid var(--line);
  }

  .head {
    display: flex;
    min-height: 32px;
    background: var(--panel);
  }

  .open {
    position: sticky;
    top: 0;
    z-index: 1;
  }

  .selected,
  .head:hover {
    background: var(--raised);
  }

  .who {
    flex: 1;
    min-width: 0;
    padding: 0 0 0 6px;
    background: none;
  }

  .ask {
    flex: none;
    padding: 0 6px;
    color: var(--accent);
  }

  .health {
    display: flex;
    max-width: 66%;
  }

  @container (max-width: 330px) {
    .open :global(.meter) {
      display: none;
    }
  }

  @container (max-width: 250px) {
    .health :global(.muted) {
      display: none;
    }
  }

  strong {
    font-weight: 600;
  }

  .effects,
  .effects span {
    display: flex;
    gap: 3px;
    overflow: hidden;
    white-space: nowrap;
  }
</style>
