<!-- A number, or a list of them, as people know it: whose it is, and the line that it stands in. -->
<script lang="ts">
  import type { Place } from '#engine';
  import { isYaml } from '../../../base/project/names.js';
  import { withoutOwner } from './places.js';

  interface Props {
    name: string;
    owner: string;
    /** How to show the numbers where there is no line to show them in. */
    text: string;
    /** Of each of them. */
    places: readonly Place[];
    lineAt: (place: Place) => string[];
  }

  const { name, owner, text, places, lineAt }: Props = $props();
  const MOST_BEFORE = 36;

  const [before, marked, after] = $derived.by(() => {
    const [first, last] = [places[0], places.at(-1)];
    if (!first || first.line !== last?.line || !isYaml(first.file)) return [`${withoutOwner(name, owner)}: `, text, ''];
    const line = lineAt(first);
    const lead = Array.from(
      line
        .slice(0, first.column - 1)
        .join('')
        .replace(/^[\s-]*/, ''),
    );
    return [
      (lead.length > MOST_BEFORE ? ['…', ...lead.slice(-MOST_BEFORE)] : lead).join(''),
      line.slice(first.column - 1, last.endColumn - 1).join(''),
      line
        .slice(last.endColumn - 1)
        .join('')
        .replace(/\s+#.*/, ''),
    ];
  });
</script>

<span class="excerpt">
  {#if owner}<strong class="clip">{owner}</strong>{/if}
  <code class="muted">
    <span class="before">{before}</span><mark class="clip">{marked}</mark><span class="after clip">{after}</span>
  </code>
</span>

<style>
  .excerpt,
  code {
    display: flex;
    align-items: baseline;
    min-width: 0;
  }

  .excerpt {
    gap: 8px;
  }

  strong {
    flex: none;
    max-width: 16ch;
    font-weight: 600;
  }

  /* Where room is short, what is far from the number goes first. */
  .before {
    display: flex;
    flex-shrink: 1000;
    justify-content: end;
    overflow: hidden;
    white-space: pre;
  }

  .after {
    flex-shrink: 1000000;
    max-width: 20ch;
    white-space: pre;
  }

  mark {
    padding-inline: 2px;
    border-radius: 3px;
    background: var(--lit);
    color: var(--ink);
    font-weight: 650;
  }
</style>
