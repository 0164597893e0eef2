<!-- The client and the server side by side, with the wire between them. -->
<script lang="ts">
  import { Monitor, Server } from 'lucide';
  import type { Snippet } from 'svelte';
  import { Query } from '../../engine/query.svelte.js';
  import { useSession } from '../../state/session.svelte.js';
  import Unanswered from '../../state/views/Unanswered.svelte';
  import Icon from '../../ui/Icon.svelte';
  import ClientField from './ClientField.svelte';
  import LatencyBar from './LatencyBar.svelte';
  import Readout from './Readout.svelte';
  import Wire from './Wire.svelte';
  import { words } from './words.js';

  const { server }: { server: Snippet } = $props();
  const session = useSession();

  const client = new Query('clientAt', () => (session.run?.data.network ? [session.run, session.playhead.tick] : null));
  /** At the tick of the client's answer, so that the two are never compared across ticks. */
  const truth = new Query('unitAt', () => {
    const unit = client.answer?.run.data.network?.client;
    return client.answer && unit !== undefined ? [client.answer.run, unit, client.answer.args[0]] : null;
  });
  const unit = $derived(session.run?.unitName(session.run.data.network?.client ?? null) ?? '');
</script>

<section class="panel" aria-label={words.title}>
  <div class="sides">
    <div class="side">
      <h2 class="caption" data-tip={words.clientHint}><Icon icon={Monitor} size={13} />{words.client}</h2>
      <div class="arena">
        {#if client.answer}<ClientField answer={client.answer} {unit} />{:else}<Unanswered query={client} />{/if}
      </div>
      <Readout label={words.state(unit, words.client)} state={client.value?.own} other={truth.value} />
    </div>
    <div class="side">
      <h2 class="caption" data-tip={words.serverHint}><Icon icon={Server} size={13} />{words.server}</h2>
      <div class="arena">{@render server()}</div>
      <Readout label={words.state(unit, words.server)} state={truth.value} other={client.value?.own} />
    </div>
  </div>
  <Wire view={client.value} />
  {#if session.run?.data.network}<LatencyBar run={session.run} network={session.run.data.network} />{/if}
</section>

<style>
  .sides {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: 1px;
    min-height: 0;
    background: var(--line);
  }

  .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 100%;
    min-width: 0;
    background: var(--panel);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 22px;
    padding: 0 10px;
  }

  .arena {
    position: relative;
    background: var(--canvas);
  }
</style>
