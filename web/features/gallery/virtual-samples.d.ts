/** Made by index-plugin.ts. */
declare module 'virtual:samples' {
  export interface Sample {
    readonly id: string;
    readonly group: 'showcase' | 'starters' | 'heroes' | 'spellbook';
    readonly title: string;
    readonly mechanic: string;
    readonly description: string;
    readonly look: { readonly color: string; readonly icon: string };
    readonly load: () => Promise<{ default: { name: string; text: string }[] }>;
  }

  const samples: readonly Sample[];
  export default samples;
}
