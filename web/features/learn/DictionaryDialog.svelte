<!-- The course's last page: what GasLab calls each of Unreal's and EX-GAS's terms. -->
<script lang="ts">
  import { Link, SearchX } from 'lucide';
  import { copyText } from '../../base/clipboard.js';
  import { sectionsMatching } from '../../base/dictionary/dictionary.js';
  import { language } from '../../base/text/language.js';
  import { siteAddress } from '../../state/sharing/view.js';
  import Dialog from '../../ui/Dialog.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Help from '../../ui/Help.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { overlays } from '../../ui/overlays.svelte.js';
  import { COURSE } from './course.js';
  import { dictionaryLink, learning, lessonLink } from './learning.svelte.js';
  import { words } from './words.js';

  const { dictionary } = words;
  const onclose = () => (learning.lookingUp = undefined);
  const search = $derived(learning.lookingUp ?? '');
  const link = $derived(dictionaryLink(search));
  let copied = $state('');

  async function copyLink(event: MouseEvent) {
    event.preventDefault();
    const value = siteAddress() + link;
    if (await copyText(Promise.resolve(value))) copied = link;
    else overlays.prompt = { title: dictionary.copyLink, label: words.link, value, accept: () => undefined };
  }
</script>

{#snippet names(system: string, list: readonly string[] | undefined, lacking = '')}
  <div class={{ lacking: !list && !lacking }}>
    <span class="caption system">{system}</span>
    <ul>
      {#each list ?? [] as name (name)}<li><code>{name}</code></li>{:else}<li class="muted">{lacking}</li>{/each}
    </ul>
  </div>
{/snippet}

<Dialog title={dictionary.title} width={1000} {onclose}>
  <div class="search">
    <input
      class="field grow"
      placeholder={dictionary.search}
      aria-label={dictionary.search}
      bind:value={learning.lookingUp}
    />
    <a class="button" href={link} onclick={copyLink}>
      <Icon icon={Link} />{copied === link ? words.linkCopied : dictionary.copyLink}
    </a>
  </div>
  <div class="term caption head" aria-hidden="true">
    <span>{dictionary.unreal}</span><span>EX-GAS 1.1.8</span><span>GasLab</span>
  </div>
  <div class="scroll">
    {#each sectionsMatching(search, language) as section (section.en)}
      <h3>{section[language]}</h3>
      {#each section.terms as term (term)}
        {const number = COURSE.findIndex(({ id }) => id === term.lesson) + 1}
        <div class="term">
          {@render names(dictionary.unreal, term.unreal)}
          {@render names('EX-GAS', term.exgas)}
          <div class="ours">
            {@render names('GasLab', term.ours, dictionary.nothing)}
            <p class="muted">
              <Help text={term[language]} />
              {#if term.lesson}<a href={lessonLink(term.lesson)} onclick={onclose}>{dictionary.lesson(number)}</a>{/if}
            </p>
          </div>
        </div>
      {/each}
    {:else}
      <Empty icon={SearchX} title={dictionary.none} hint={dictionary.noneHint} />
    {/each}
  </div>
</Dialog>

<style>
  .search {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 0 12px 4px 20px;
  }

  .search a {
    color: inherit;
    text-decoration: none;
  }

  input {
    height: 34px;
    font-size: 14px;
  }

  .scroll {
    flex: auto;
    padding: 0 20px 20px;
    overflow-wrap: anywhere;
  }

  h3 {
    margin: 18px 0 4px;
    font-size: 14px;
    font-weight: 650;
  }

  .term {
    display: grid;
    grid-template-columns: 6fr 5fr 8fr;
    gap: 2px 16px;
    padding: 7px 0;
    border-bottom: 1px solid var(--line);
    line-height: 1.5;
  }

  .head {
    padding-inline: 20px;
  }

  .ours li code {
    color: var(--code-key);
  }

  p a {
    color: var(--accent);
    white-space: nowrap;
  }

  /* The heading over the columns says it to the eye. */
  @media (min-width: 701px) {
    .system {
      position: absolute;
      clip-path: inset(50%);
    }

    .term {
      position: relative;
    }
  }

  @media (max-width: 700px) {
    .term {
      display: block;
    }

    .head,
    .term .lacking {
      display: none;
    }

    div:has(> .system) {
      display: grid;
      grid-template-columns: 62px 1fr;
      align-items: baseline;
    }

    p {
      margin-left: 62px;
    }
  }
</style>
