/** What an editor needs to know of a project: its names and their uses, completion, help, renaming and fixes. */
import type { DefinitionKind, Diagnostic, Look, Message, Place, SourceFile } from './project.js';

/** A local name means something only inside one definition, and is not in the outline. */
export type LocalKind = 'variable' | 'tableEntry' | 'damageEntry' | 'parameter' | 'unit' | 'label';
export type NameKind = DefinitionKind | 'branch' | 'attributeSet' | 'unitVariable' | LocalKind;

/** Something that has a name. */
export interface NamedSymbol {
  readonly kind: NameKind;
  /** In full: `Ability.Name` for an ability's own, and `Set.Name` for an attribute. */
  readonly name: string;
  /** Tells local names apart, until the next update. */
  readonly scope?: number;
}

/** Between two characters of a file, counted as in a `Place`. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Keys as they are written, and indices of lists, from a document's root. */
export type YamlPath = readonly (string | number)[];

export interface OutlineEntry extends NamedSymbol {
  /** What to write for it, anywhere in the project. */
  readonly written: string;
  /** Its ability or its set, or empty. */
  readonly owner: string;
  readonly description: string;
  readonly look: Look;
  /** From its name to the end of its body. Null for an undeclared tag or cue. */
  readonly place: Place | null;
  /** Empty for a skill file's ability. */
  readonly path: YamlPath;
  /** The prelude or the rules define it. */
  readonly isBuiltIn: boolean;
  /** How often the project's files name it, its definition aside; for a tag, how many of those grant or test it. */
  readonly uses: number;
  readonly grants: number;
  readonly tests: number;
}

/** `guess` is for Lua, and for text that may become a name while the project runs. */
export type UseRole = 'defines' | 'names' | 'sets' | 'grants' | 'carries' | 'tests' | 'guess';

export interface Use {
  readonly place: Place;
  readonly role: UseRole;
  /** The definition that it stands in, or empty. */
  readonly within: string;
  /** The line that it is on. */
  readonly line: string;
}

export type WordKind = 'name' | 'field' | 'action' | 'choice' | 'function' | 'builtIn' | 'operator';

export interface Token {
  readonly place: Place;
  readonly kind: WordKind;
  readonly nameKind: NameKind | null;
}

export interface Proposal {
  readonly label: string;
  readonly kind: WordKind;
  readonly nameKind: NameKind | null;
  readonly detail: string;
  readonly help: string;
  /** What to write on each side of the cursor. A new line is to be indented as far as what is replaced. */
  readonly before: string;
  readonly after: string;
  /** From 0 to 2; the higher, the likelier. */
  readonly rank: number;
}

export interface Completion {
  /** The word at the cursor, which may be empty. */
  readonly replaces: Place;
  readonly proposals: readonly Proposal[];
  /** What the keys here would define, if they are names of definitions. */
  readonly defines: NameKind | null;
  /** Whether a section could start here. */
  readonly isTopLevel: boolean;
}

export interface Hover {
  readonly place: Place;
  readonly title: string;
  readonly detail: string;
  readonly help: string;
  /** The expression there, and its values: one, unless it depends on the level. None if only a run can tell. */
  readonly expression: string;
  readonly values: readonly { readonly level: number; readonly value: string }[];
  /** What those values took for granted, such as `ATK = 100`. */
  readonly assumptions: readonly string[];
}

export interface TextEdit {
  readonly place: Place;
  readonly text: string;
}

/** A tag's declaration that no longer fits under its parent. It is to be declared anew, as `name` in full. */
export interface TagMove {
  readonly file: string;
  readonly path: YamlPath;
  readonly name: string;
}

export interface Renaming {
  /** Why it cannot be done. All else is empty then. */
  readonly refusal: Message | null;
  /** In order, and without overlaps. */
  readonly edits: readonly TextEdit[];
  readonly moves: readonly TagMove[];
  /** A skill file is named after its ability. Empty for any other name. */
  readonly oldFile: string;
  readonly newFile: string;
  /** How many of the edits rest on a guess. */
  readonly guesses: number;
  /** What an attribute had from the prelude, and must be given once it has another name. It is written after the edits. */
  readonly declaration: { readonly file: string; readonly path: YamlPath; readonly value: string } | null;
}

export interface Fix {
  /** The place of the diagnostic which it cures. */
  readonly fault: Place;
  readonly edit: TextEdit;
  /** What it writes, in a few words of YAML. */
  readonly summary: string;
  /** It spells out what the text says as it stands, where any other writes what was more likely meant. */
  readonly keepsMeaning: boolean;
}

export interface Upgrade {
  /** Those that changed, each with the line ends that it had. */
  readonly files: readonly SourceFile[];
  /** Each error's place is in the text as it was when that change was made. */
  readonly changes: readonly { readonly error: Diagnostic; readonly summary: string }[];
}

/** A file that is not YAML for the moment counts as it last was, though completion and help on fields read it as it is. */
export interface Editor {
  /** Takes all of the project's files each time, and redoes only those that changed. */
  update(files: readonly SourceFile[]): void;
  /** Every name but the local ones, by kind, and then in the order of the files; tags and cues by name. */
  outline(): readonly OutlineEntry[];
  symbolAt(position: Position): NamedSymbol | null;
  /** Its definition, and then the rest in the order of the files. A tag's include those of the tags under it. */
  uses(symbol: NamedSymbol): readonly Use[];
  complete(position: Position): Completion;
  hover(position: Position): Hover | null;
  /** `name` is a tag's whole name, and any other's last part. It is refused unless every use would mean what it did. */
  rename(symbol: NamedSymbol, name: string): Renaming;
  /** Those of the files as they are. */
  diagnostics(): readonly Diagnostic[];
  /** A diagnostic may have several, of which the likeliest comes first. */
  fixes(): readonly Fix[];
  /** In order. Null while the file is not YAML. */
  tokens(file: string): readonly Token[] | null;
  dispose(): void;
}
