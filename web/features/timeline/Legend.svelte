<!-- Drawn by the timeline's own painters, so it cannot drift from them. -->
<script lang="ts">
  import { BAR_KINDS, MARK_KINDS } from '#engine/lanes';
  import { colorOf } from '../../state/views/colors.js';
  import type { Context } from '../../base/look/paint.js';
  import { theme } from '../../ui/theme.svelte.js';
  import { t } from '../../base/text/index.js';
  import Canvas from '../../ui/Canvas.svelte';
  import { BAR_GLYPHS, MARK_GLYPHS, type Pen } from './glyphs.js';

  const BOX = { left: 2, top: 3, width: 34, height: 14 };

  const entries = [
    ...BAR_KINDS.map((kind) => ({
      name: t.timeline.bars[kind],
      draw: (pen: Pen) => BAR_GLYPHS[kind](pen, BOX, '', 2),
    })),
    ...MARK_KINDS.map((kind) => ({ name: t.timeline.marks[kind], draw: (pen: Pen) => MARK_GLYPHS[kind](pen, 19, 10) })),
  ];

  function penOn(context: Context): Pen {
    context.textBaseline = 'middle';
    return { context, color: colorOf('', { color: 'cornflowerblue', icon: '' }), ink: theme.ink };
  }
</script>

<ul>
  {#each entries as { name, draw }, index (index)}
    <li><span aria-hidden="true"><Canvas paint={(context) => draw(penOn(context))} /></span>{name}</li>
  {/each}
</ul>

<style>
  ul {
    columns: 2;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 22px;
    white-space: nowrap;
  }

  span {
    position: relative;
    flex: none;
    width: 38px;
    height: 20px;
  }
</style>
