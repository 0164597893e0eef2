<!-- The game that the panels show: where it has got to, and what passes between it and the text. -->
<script lang="ts">
  import { Download, Film, Plug, Radio, X } from 'lucide';
  import { onDestroy, untrack } from 'svelte';
  import type { MirrorPart } from '#engine';
  import { useSession, type GameChoice } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { watch } from '../../ui/watch.svelte.js';
  import EditControls from './EditControls.svelte';
  import { Game } from './game.svelte.js';
  import GameNotes from './GameNotes.svelte';
  import { words } from './words.js';

  const { choice }: { choice: GameChoice } = $props();
  const session = useSession();
  const { playhead } = session;
  const game = untrack(() => new Game(session, choice));
  const { socket } = game;
  const parts = $derived(game.status?.parts ?? []);

  const heading = $derived.by(() => {
    if (!('port' in choice)) return words.recording(choice.recording.name);
    if (socket?.isOpen) return words.attached(choice.port);
    return parts.length > 0 ? words.gone(choice.port) : words.waiting(choice.port);
  });

  onDestroy(() => game.close());
  watch(
    () => [session.recipe, session.isMirroring],
    () => session.isMirroring && void game.check(),
  );
  watch(
    () => playhead.playing && playhead.speed === 1,
    (keepsUp) => !keepsUp && session.isMirroring && (game.isLive = false),
  );

  function clock(seconds: number): string {
    return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
  }

  function labelOf({ start, firstTick, lastTick, tickRate }: MirrorPart): string {
    return `${clock(firstTick / tickRate)}–${clock(lastTick / tickRate)} · ${words.starts[start]}`;
  }
</script>

<section aria-label={words.title}>
  <div class="line">
    <Icon icon={socket ? Plug : Film} size={16} color={socket?.isOpen === false ? 'var(--muted)' : 'var(--accent)'} />
    <strong role="status">{heading}</strong>
    {#if socket?.isOpen && session.isMirroring}
      <button
        class="button outlined"
        aria-pressed={game.isLive}
        data-tip={words.liveHint}
        onclick={() => game.goLive()}
      >
        <Icon icon={Radio} size={14} color={game.isLive ? 'var(--bad)' : 'var(--muted)'} />
        {game.isLive ? words.live : words.goLive}
      </button>
    {/if}
    {#if parts.length > 1}
      <select
        class="field"
        aria-label={words.part}
        value={game.status?.played?.id}
        onchange={({ currentTarget }) => game.choose(Number(currentTarget.value))}
      >
        {#each parts as part (part.id)}<option value={part.id}>{labelOf(part)}</option>{/each}
      </select>
    {/if}
    <div class="line end">
      {#if session.isMirroring}<EditControls {game} />{/if}
      {#if socket && parts.length > 0}
        <IconButton icon={Download} label={words.save} onclick={() => game.save()} />
      {/if}
      <IconButton icon={X} label={socket ? words.detach : words.close} onclick={() => (session.game = null)} />
    </div>
  </div>
  <GameNotes {game} onretry={() => (session.game = { ...choice })} />
</section>

<style>
  section {
    padding: 5px 8px 5px 14px;
    border-bottom: 1px solid var(--line);
    background: color-mix(in srgb, var(--bright) 12%, var(--panel));
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  .end {
    margin-left: auto;
  }

  strong {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
