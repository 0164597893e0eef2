<!-- What the engine says, with its numbers rounded for reading. Its tip has them exactly. -->
<script lang="ts">
  import type { Message } from '#engine';

  const { message }: { message: Message } = $props();
</script>

<span class="grow" data-tip={message.brief && message.text}>{message.brief ?? message.text}</span>
