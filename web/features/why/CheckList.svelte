<!-- The tests that a cast or an effect faced, failures first, with whoever granted a tag in the way. -->
<script lang="ts">
  import type { Check } from '#engine';
  import type { RunView } from '../../engine/run-view.js';
  import { t } from '../../base/text/index.js';
  import MessageText from '../../state/views/MessageText.svelte';
  import PlaceLink from '../../state/views/PlaceLink.svelte';
  import Verdict from '../../ui/Verdict.svelte';
  import GrantLink from '../../state/views/GrantLink.svelte';

  const { run, checks }: { run: RunView; checks: readonly Check[] } = $props();
</script>

<ul>
  {#each checks.toSorted((a, b) => +a.passed - +b.passed) as { passed, message, place, grants }, index (index)}
    <li>
      <p class="row"><Verdict {passed} /><MessageText {message} /><PlaceLink {place} /></p>
      {#each grants as grant, at (at)}
        <p class="row grant">
          <span class="grow"><span class="muted">{t.why.grantedBy(grant.tag)}</span> <GrantLink {run} {grant} /></span>
          <PlaceLink place={grant.place} />
        </p>
      {/each}
    </li>
  {/each}
</ul>

<style>
  .grant {
    padding-left: 30px;
  }
</style>
