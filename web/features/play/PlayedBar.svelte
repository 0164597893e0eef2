<!-- The fight that was last played, until it is kept or dismissed. -->
<script lang="ts">
  import { Gamepad2, X } from 'lucide';
  import type { StoppedFight } from '../../state/play/played.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { notices } from '../../ui/notices.svelte.js';
  import { words } from './words.js';

  const { fight, onkept }: { fight: StoppedFight; onkept?: () => void } = $props();
  const session = useSession();
  const { played, runner } = session;

  const standing = $derived.by(() => {
    const hash = session.currentRun?.summary.hash;
    if (!played.shown) return 'aside';
    return hash === undefined ? 'unkept' : hash === fight.hash ? 'same' : 'changed';
  });

  // Nobody can mend a file that they cannot see, so it must not hold up the rest.
  $effect(() => {
    const file = played.shown?.file.name;
    const isRefused = runner.load?.recipe === session.recipe && !runner.load.info.ok;
    if (!file || !isRefused || runner.faultyFiles.some((name) => name !== file)) return;
    played.isWanted = false;
    notices.show(words.played.unfit(runner.problems.find(({ severity }) => severity === 'error')?.message.text ?? ''));
  });

  function keep() {
    const then = onkept;
    played.keep();
    then?.();
  }

  function playAgain() {
    session.draft.options = { ...fight.options };
    session.takeControl(fight.choice);
  }

  function dismiss() {
    const [lost, draft] = [fight, session.draft];
    played.fight = null;
    notices.show(words.played.dismissed, {
      label: words.played.bringBack,
      run: () => draft === session.draft && played.show(lost),
    });
  }
</script>

<section
  aria-label={words.played.title}
  tabindex="-1"
  data-hash={fight.hash}
  {@attach (bar) => void (document.activeElement === document.body && bar.focus())}
>
  <Icon icon={Gamepad2} size={16} color="var(--accent)" />
  <p class="grow">
    <strong>{words.played.as(fight.choice.unit ?? '')}</strong>
    <span>{words.played[standing]}</span>
  </p>
  <div>
    {#if !played.shown}
      <button class="button outlined" onclick={() => played.show(fight)}>{words.see}</button>
    {/if}
    <button class="button outlined" onclick={playAgain}>{words.again}</button>
    <button class="button primary" data-tip={`${words.keep}\n${words.keepHint}`} onclick={keep}>{words.keep}</button>
    <IconButton icon={X} label={words.played.dismiss} onclick={dismiss} />
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    padding: 5px 8px 5px 14px;
    border-bottom: 1px solid var(--line);
    outline: none;
    background: color-mix(in srgb, var(--bright) 12%, var(--panel));
  }

  p {
    flex-basis: 240px;
    overflow-wrap: anywhere;
  }

  strong {
    margin-right: 6px;
    font-weight: 600;
  }

  div {
    display: flex;
    gap: 6px;
    margin-left: auto;
  }
</style>
