<!-- A unit's token, in its team's colour and shape, as in the arena. -->
<script lang="ts">
  import type { RunView } from '../../engine/run-view.js';
  import { unitStyle } from './style.js';
  import Icon from '../../ui/Icon.svelte';

  const { run, unit }: { run: RunView; unit: number } = $props();

  const { color, icon, corners } = $derived(unitStyle(run, unit));

  function corner(index: number) {
    const angle = (2 * Math.PI * index) / corners;
    return `${50 + 54 * Math.sin(angle)}% ${50 - 54 * Math.cos(angle)}%`;
  }

  const shape = $derived(
    corners === 0 ? 'circle(50%)' : `polygon(${Array.from({ length: corners }, (_, index) => corner(index)).join()})`,
  );
</script>

<span style:background={color} style:clip-path={shape}><Icon {icon} size={12} color="var(--panel)" /></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 19px;
    height: 19px;
  }
</style>
