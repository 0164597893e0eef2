<!-- The fight fills the window, and the editor slides in beside it. -->
<script lang="ts">
  import { Code } from 'lucide';
  import { t } from '../../base/text/index.js';
  import Problems from '../../features/checks/Problems.svelte';
  import PlayScreen from '../../features/play/PlayScreen.svelte';
  import { words } from '../../features/play/words.js';
  import { useSession } from '../../state/session.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import EditorPanel from './EditorPanel.svelte';

  const session = useSession();
  let isEditing = $state(false);
</script>

<main>
  {#if isEditing}
    <div class="text">
      <EditorPanel />
      {#if session.runner.faultyFiles.length > 0}
        <section class="scroll" aria-label={t.checks.problems}><Problems /></section>
      {/if}
    </div>
  {/if}
  <div class="grow">
    {#key session.live}
      <PlayScreen>
        <button
          class="button"
          aria-pressed={isEditing}
          data-tip={`${words.edit}\n${words.editHint}`}
          onclick={() => (isEditing = !isEditing)}
        >
          <Icon icon={Code} size={15} /><span class="optional">{words.edit}</span>
        </button>
      </PlayScreen>
    {/key}
  </div>
</main>

<style>
  main {
    display: flex;
  }

  .text {
    --from: -100% 0;
    z-index: 1;
    display: grid;
    flex: 0 0 min(470px, 45%);
    grid-template: minmax(0, 1fr) auto / 100%;
    min-width: 0;
    min-height: 0;
    border-right: 1px solid var(--line);
  }

  section {
    max-height: 110px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  @media (orientation: portrait) and (max-width: 860px) {
    main {
      flex-direction: column;
    }

    .text {
      --from: 0 -100%;
      flex-basis: 40%;
      border-right: 0;
      border-bottom: 1px solid var(--line);
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .text {
      animation: slide 0.18s ease-out;
    }
  }

  @keyframes slide {
    from {
      translate: var(--from);
    }
  }
</style>
