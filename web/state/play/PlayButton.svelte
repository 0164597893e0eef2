<script lang="ts">
  import { Gamepad2 } from 'lucide';
  import { t } from '../../base/text/index.js';
  import { useSession } from '../session.svelte.js';
  import Icon from '../../ui/Icon.svelte';

  const session = useSession();
  const unit = $derived(session.selection.unit);
</script>

<button
  class={['button primary', { raised: unit !== null }]}
  aria-keyshortcuts="G"
  data-tip={`${t.shortcuts.actions.control}\nG`}
  onclick={() => session.takeControl()}
>
  <Icon icon={Gamepad2} size={18} /><span class="clip">{unit === null ? t.play.fight : t.play.as(unit)}</span>
</button>

<style>
  button {
    position: absolute;
    right: 10px;
    bottom: 10px;
    max-width: 190px;
    height: 34px;
    padding: 0 14px 0 12px;
    border-radius: 17px;
    box-shadow: 0 2px 14px color-mix(in srgb, var(--bright) 35%, transparent);
    font-size: 13px;
    font-weight: 600;
  }

  button:hover {
    filter: brightness(1.08);
  }

  button:focus-visible {
    outline-offset: 2px;
  }

  /* Clear of the hotbar. */
  @container (width < 640px) {
    .raised {
      bottom: 54px;
    }
  }

  /* Half of a phone's width, beside a client's arena. */
  @container (width < 240px) {
    button {
      right: auto;
      bottom: 4px;
      left: 4px;
      gap: 0;
      height: 28px;
      padding: 0 5px;
    }

    span {
      max-width: 0;
    }
  }
</style>
