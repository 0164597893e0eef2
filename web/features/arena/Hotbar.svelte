<script lang="ts">
  import { Pencil, Sparkles, Tag, X } from 'lucide';
  import type { LaneKind } from '#engine';
  import { styleOf } from '../../state/views/style.js';
  import { useSession } from '../../state/session.svelte.js';
  import { t } from '../../base/text/index.js';
  import IconButton from '../../ui/IconButton.svelte';
  import { overlays, type MenuItem } from '../../ui/overlays.svelte.js';
  import UnitBadge from '../../state/views/UnitBadge.svelte';
  import { usePlayer } from '../../state/play/player.svelte.js';
  import Slot from './Slot.svelte';
  import Unanswered from '../../state/views/Unanswered.svelte';

  const session = useSession();
  const player = usePlayer();
  const answer = $derived(player.state.answer);
  const unit = $derived(answer?.run.unitName(answer.args[0]) ?? '');

  function choices(kind: LaneKind, field: string): MenuItem[] {
    const definitions = session.runner.info?.definitions.filter((definition) => definition.kind === kind) ?? [];
    return definitions.map((it) => ({
      label: it.name,
      ...styleOf(kind, it),
      run: () => player.command(unit, { [field]: it.name }),
    }));
  }

  function removals(names: readonly string[], field: string): MenuItem[] {
    const distinct = names.filter((name, index) => names.indexOf(name) === index);
    return distinct.map((name) => ({
      label: t.play.remove(name),
      icon: X,
      run: () => player.command(unit, { [field]: name }),
    }));
  }

  function openEffects(event: MouseEvent) {
    const held = answer?.value.effects.map(({ name }) => name) ?? [];
    overlays.openMenu(event, t.play.apply, [...choices('effect', 'Apply'), ...removals(held, 'Remove')]);
  }

  function askForTag() {
    const problem = (tag: string) => (/^[^\s.]+(\.[^\s.]+)*$/.test(tag) || tag === '' ? '' : t.play.badTag);
    const accept = (tag: string) => player.command(unit, { AddTag: tag });
    overlays.prompt = { title: t.play.addTag, label: t.play.tagName, value: '', problem, accept };
  }

  function openTags(event: MouseEvent) {
    const fixed = answer?.value.tags.filter(({ kind }) => kind === 'fixed').map(({ tag }) => tag) ?? [];
    const another = { label: t.play.otherTag, icon: Pencil, run: askForTag };
    overlays.openMenu(event, t.play.addTag, [...removals(fixed, 'RemoveTag'), ...choices('tag', 'AddTag'), another]);
  }

  const hasEffects = $derived(session.runner.info?.definitions.some(({ kind }) => kind === 'effect'));
</script>

<div class="dock">
  {#if answer}
    {#if player.armed}
      {const ability = $derived(player.armed)}
      <p class="aim floating">
        {t.play.aim(ability.name)}
        <button class="button outlined" onclick={() => player.cast(ability, null)}>{t.play.autoAim}</button>
      </p>
    {/if}
    <div class="bar floating" role="group" aria-label={t.play.hotbar(unit)}>
      <UnitBadge run={answer.run} unit={answer.args[0]} />
      <strong class="clip">{unit}</strong>
      {#each player.slots as ability, index (ability.name)}<Slot {ability} {index} />{/each}
      <IconButton
        icon={Sparkles}
        label={t.play.apply}
        aria-haspopup="menu"
        disabled={!hasEffects}
        onclick={openEffects}
      />
      <IconButton icon={Tag} label={t.play.addTag} aria-haspopup="menu" onclick={openTags} />
      <IconButton icon={X} label={t.play.putAway} keys="Escape" onclick={() => session.selection.clear()} />
    </div>
  {:else if player.state.failure}
    <div class="bar floating"><Unanswered query={player.state} /></div>
  {:else}
    <p class="hint muted">{t.arena.pickHint}</p>
  {/if}
</div>

<style>
  .dock {
    position: absolute;
    inset: auto 8px 6px;
    display: grid;
    grid-template-columns: 100%;
    justify-items: start;
    gap: 4px;
    pointer-events: none;
  }

  .floating {
    display: flex;
    align-items: center;
    gap: 4px;
    max-width: 100%;
    padding: 3px 4px 3px 10px;
    box-shadow: none;
    pointer-events: auto;
  }

  .bar {
    overflow-x: auto;
  }

  .aim {
    gap: 10px;
    border-color: var(--accent);
    /* A unit under it can still be seen, and aimed at. */
    background: color-mix(in srgb, var(--panel) 60%, transparent);
    pointer-events: none;
  }

  .aim button {
    pointer-events: auto;
  }

  strong {
    flex: none;
    max-width: 90px;
    margin: 0 6px 0 2px;
    font-weight: 600;
  }

  /* Clear of the button that starts play. */
  .hint {
    max-width: calc(100% - 160px);
    font-size: 11.5px;
  }

  @container (width < 300px) {
    .hint {
      display: none;
    }
  }
</style>
