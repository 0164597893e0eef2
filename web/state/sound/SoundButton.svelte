<script lang="ts">
  import { Volume2, VolumeX } from 'lucide';
  import { inLanguage } from '../../base/text/language.js';
  import IconButton from '../../ui/IconButton.svelte';
  import { isSoundOn, toggleSound } from './sound.svelte.js';

  const label = inLanguage<string>('Sound', '声音');
</script>

<IconButton icon={isSoundOn() ? Volume2 : VolumeX} {label} aria-pressed={isSoundOn()} onclick={toggleSound} />
