<script lang="ts">
  import type { DamageMeter } from '#engine';
  import { brief } from '../../../base/text/format.js';
  import { words } from '../words.js';

  const MOST_LINES = 6;

  const { meter }: { meter: DamageMeter } = $props();
</script>

<section class="plate" aria-label={words.meter.title}>
  <p><strong>{brief(meter.perSecond)}</strong> {words.meter.perSecond}</p>
  <p class="muted">{words.meter.total(brief(meter.damage), meter.seconds.toFixed(1))}</p>
  <ul>
    {#each meter.lines.slice(0, MOST_LINES) as { name, damage, hits } (name)}
      <li style:--share="{Math.round((100 * damage) / meter.damage)}%">
        <span class="grow clip">{name}</span><span>{words.meter.line(brief(damage), hits)}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    width: min(200px, 48cqw);
    margin-left: auto;
    padding: 6px 10px 8px;
    contain: content;
  }

  strong {
    color: var(--accent);
    font-size: 20px;
    font-weight: 700;
  }

  li {
    display: flex;
    gap: 8px;
    margin-top: 3px;
    padding-bottom: 3px;
    background: linear-gradient(to right, var(--bright) var(--share), var(--line) 0) bottom / 100% 2px no-repeat;
    font-size: 11.5px;
  }

  /* A phone on its side has its buttons there. */
  @container (height < 420px) {
    li:nth-child(n + 3) {
      display: none;
    }
  }
</style>
