<!-- Who granted a tag. It leads to the event that did it. -->
<script lang="ts">
  import type { TagGrant } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { useSession } from '../session.svelte.js';
  import { t } from '../../base/text/index.js';

  const { run, grant }: { run: RunView; grant: TagGrant } = $props();
  const session = useSession();
  const { kind, name, source, event, place } = $derived(grant);
</script>

<button class="link" onclick={() => session.follow(run, event, place)}>
  {kind === 'fixed' || kind === 'death' ? t.watcher[kind] : t.watcher.grant(name, run.unitName(source))}
</button>

<style>
  button {
    min-height: 24px;
    font-size: 12px;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 3px;
  }
</style>
