<!-- Words that point at something. A span, as a button cannot wrap over lines with its sentence. -->
<script lang="ts">
  import { useSession } from '../../state/session.svelte.js';
  import type { Lesson } from '../../base/lesson/format.js';
  import { isFixed } from '../../state/lesson/judge.js';
  import { light, select } from './pointing.js';
  import type { Target } from '../../base/lesson/targets.js';

  const { lesson, target, text }: { lesson: Lesson; target: Target; text: string } = $props();
  const session = useSession();

  let unlight: (() => void) | undefined;

  function enter() {
    unlight ??= light(session, target);
  }

  function leave() {
    unlight?.();
    unlight = undefined;
  }

  function press(event: Event) {
    event.preventDefault();
    if (!target.panel) leave();
    void select(session, target, (file) => !isFixed(lesson, file));
  }

  $effect(() => leave);
</script>

<span
  role="button"
  tabindex="0"
  onpointerenter={enter}
  onpointerleave={leave}
  onfocus={() => target.panel && enter()}
  onblur={leave}
  onclick={press}
  onkeydown={(event) => (event.key === 'Enter' || event.key === ' ') && press(event)}
>
  {text}
</span>

<style>
  span {
    border-radius: 3px;
    color: var(--accent);
    text-decoration: underline dotted;
    text-underline-offset: 3px;
    cursor: pointer;
  }

  span:hover {
    background: var(--lit);
    text-decoration-style: solid;
  }

  span:focus-visible {
    outline-offset: 1px;
  }
</style>
