<!-- Commands go right, to the server; news and answers come back. -->
<script lang="ts">
  import { ArrowLeft, ArrowRight, Check, Monitor, Server, X } from 'lucide';
  import type { ClientView, Packet } from '#engine';
  import Icon from '../../ui/Icon.svelte';
  import { words } from './words.js';

  const { view }: { view: ClientView | undefined } = $props();

  /** From the client's end, at 0, to the server's. */
  function placeOf({ isToServer, sent, arrives }: Packet, tick: number): number {
    const gone = (tick - sent) / (arrives - sent);
    return isToServer ? gone : 1 - gone;
  }

  function signOf({ isToServer, answer }: Packet) {
    if (answer === null) return isToServer ? ArrowRight : ArrowLeft;
    return answer === 'Confirmed' || answer === 'Unpredicted' ? Check : X;
  }
</script>

<div>
  <Icon icon={Monitor} color="var(--muted)" />
  <ul aria-label={words.wire}>
    {#each view?.inFlight ?? [] as packet, index (index)}
      <li
        class={[packet.answer, { up: packet.isToServer, lost: packet.isLost }]}
        style:--place={placeOf(packet, view?.frame.tick ?? 0)}
      >
        <Icon icon={signOf(packet)} size={11} /><span class="clip">{packet.text}</span>
        {#if packet.isLost}({words.lost}){/if}
      </li>
    {/each}
  </ul>
  <Icon icon={Server} color="var(--muted)" />
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    padding: 2px 10px;
    border-block: 1px solid var(--line);
  }

  ul {
    position: relative;
    flex: 1;
    height: 40px;
  }

  ul::before {
    position: absolute;
    inset: 10px 0;
    border-block: 1px dashed var(--muted);
    opacity: 0.5;
    content: '';
  }

  li {
    position: absolute;
    top: 21px;
    left: calc(var(--place) * 100%);
    display: flex;
    align-items: center;
    gap: 3px;
    width: max-content;
    max-width: 160px;
    padding: 0 6px 0 4px;
    border: 1px solid var(--tone, var(--muted));
    border-radius: 9px;
    background: var(--raised);
    color: var(--tone, var(--ink));
    font-size: 11px;
    line-height: 16px;
    translate: calc(var(--place) * -100%);
  }

  .up {
    --tone: var(--accent);

    top: 1px;
  }

  .Confirmed {
    --tone: var(--good);
  }

  .Rejected {
    --tone: var(--bad);
  }

  .lost {
    border-style: dashed;
    opacity: calc(1 - var(--place));
  }
</style>
