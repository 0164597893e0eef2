/** The engine's records. `./dev format` writes this file, from the headers' lists of fields. */
import type { DefinitionKind } from './project.js';

export type NameKind =
  | 'damageType'
  | 'calculation'
  | 'action'
  | 'cue'
  | 'effect'
  | 'ability'
  | 'projectile'
  | 'area'
  | 'branch'
  | 'preset'
  | 'scenario'
  | 'tag'
  | 'attribute'
  | 'attributeSet'
  | 'unitVariable'
  | 'variable'
  | 'tableEntry'
  | 'damageEntry'
  | 'parameter'
  | 'unit'
  | 'label';

/** A stretch of a file. Lines and columns start at 1, columns count code points, and the end is exclusive. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** A code with its arguments, and their wording. The wording may change between releases. */
export interface Message {
  readonly code: string;
  readonly args: readonly string[];
  readonly text: string;
  /** The text with its numbers rounded for reading, and its shares as percentages, if that makes it any different. */
  readonly brief?: string;
}

export type Severity = 'error' | 'warning';

export interface Diagnostic {
  readonly severity: Severity;
  readonly message: Message;
  readonly place: Place | null;
  /** When it happened, for one that a run reports. */
  readonly tick: number | null;
}

export interface SourceFile {
  /** A path with `/`. It is Lua if it ends in `.lua`, a table if in `.csv` or `.tsv`, and YAML otherwise. */
  readonly name: string;
  /** The file's bytes: UTF-8, or UTF-16 with a byte order mark. */
  readonly text: string;
}

/** What has happened to a project's files. */
export interface FileChanges {
  /** New or changed. */
  readonly written: readonly SourceFile[];
  readonly deleted: readonly string[];
}

/** How something is drawn. Either may be empty, and both are users' text. */
export interface Look {
  readonly color: string;
  readonly icon: string;
}

export interface Definition {
  readonly kind: DefinitionKind;
  readonly name: string;
  readonly description: string;
  readonly look: Look;
  /** From its name to the end of its body. Null for an undeclared tag and for a training ground. */
  readonly place: Place | null;
}

/** One step from a list of definitions to a later one: at `start`, `removed` of them give way to `added`. */
export interface DefinitionSplice {
  readonly start: number;
  readonly removed: number;
  readonly added: readonly Definition[];
}

export const EVENT_KINDS = [
  'Spawn',
  'Despawn',
  'Command',
  'Rotation',
  'Action',
  'ActionEnd',
  'Trigger',
  'Signal',
  'Cast',
  'CastFailed',
  'Recast',
  'CastEnded',
  'CastCancelled',
  'Cooldown',
  'Charges',
  'AbilityGranted',
  'AbilityRemoved',
  'ClipStart',
  'ClipEnd',
  'EffectExecuted',
  'EffectAdded',
  'EffectRefused',
  'EffectStacks',
  'EffectRefreshed',
  'EffectOverflow',
  'EffectActivated',
  'EffectDeactivated',
  'EffectBeat',
  'EffectExpired',
  'EffectRemoved',
  'ModifierSkipped',
  'Attribute',
  'Tag',
  'Damage',
  'Absorb',
  'Heal',
  'Death',
  'Revive',
  'Search',
  'Projectile',
  'ProjectileHit',
  'ProjectileEnd',
  'Area',
  'AreaEnter',
  'AreaExit',
  'AreaBeat',
  'AreaEnd',
  'Move',
  'Cue',
  'CueStart',
  'CueEnd',
  'Error',
  'Buffered',
  'Missed',
  'Redirect',
  'Blocked',
  'Wall',
  'WallEnd',
  'Clock',
  'Shield',
] as const;

export type EventKind = (typeof EVENT_KINDS)[number];

export interface TraceEvent {
  readonly id: number;
  readonly tick: number;
  readonly kind: EventKind;
  readonly cause: number | null;
  /** Who it happened to: the caster of a cast, the holder of an effect, the victim of damage. */
  readonly unit: number | null;
  /** The other party: a cast's target, an effect's or damage's source. */
  readonly other: number | null;
  /** The ability, effect, tag, attribute, cue, action or damage type concerned. */
  readonly subject: string;
  readonly amount: number;
  /** It tells of an effect or a cooldown that has no end, whose `amount` is then 0. */
  readonly isEndless: boolean;
  readonly message: Message;
  readonly place: Place | null;
}

export type LaneKind = 'ability' | 'effect' | 'tag' | 'attribute' | 'cue' | 'clock' | 'prediction';

/** A lane exists only if something happens in it. */
export interface Lane {
  readonly unit: number;
  readonly kind: LaneKind;
  readonly name: string;
  readonly look: Look;
  /** Bars on one row never overlap, except that a `Granted` bar lies behind the others. */
  readonly rows: number;
  readonly place: Place | null;
  /** Whether it is the lane of a passive ability, whose one cast lasts for as long as its unit has it. */
  readonly passive: boolean;
}

export type GrantKind = 'fixed' | 'effect' | 'ability' | 'death';

/** One reason that a unit holds a tag. */
export interface TagGrant {
  readonly tag: string;
  readonly kind: GrantKind;
  /** The effect or ability; empty for the other kinds. */
  readonly name: string;
  /** Who applied that effect or cast that ability. */
  readonly source: number | null;
  readonly event: number | null;
  readonly place: Place | null;
}

/** One test that a cast or an effect had to pass, with its values. */
export interface Check {
  readonly passed: boolean;
  readonly message: Message;
  readonly place: Place | null;
  /** Who granted the tags in the way. */
  readonly grants: readonly TagGrant[];
}

/** The last four are Unreal's. */
export type Operation =
  | 'Add'
  | 'Bonus'
  | 'Multiply'
  | 'Divide'
  | 'AddFinal'
  | 'Override'
  | 'AddBase'
  | 'MultiplyAdditive'
  | 'DivideAdditive'
  | 'MultiplyCompound';

export interface ModifierRow {
  readonly effect: string;
  readonly source: number | null;
  readonly operation: Operation;
  /** With its stacks already counted in. */
  readonly magnitude: number;
  readonly stacks: number;
  /** Why it does not count; absent if it does. */
  readonly ignored: Message | null;
  readonly event: number | null;
  readonly place: Place | null;
  readonly channel: number;
}

/** One step of the arithmetic. The last one's result is the current value. */
export interface ValueStep {
  readonly message: Message;
  readonly result: number;
}

export interface BaseChange {
  readonly tick: number;
  readonly before: number;
  readonly after: number;
  /** What caused it. */
  readonly message: Message;
  readonly event: number;
  readonly place: Place | null;
}

/** An attribute that the value's formula, bounds or modifiers read. */
export interface ValueInput {
  readonly unit: number;
  readonly attribute: string;
  readonly value: number;
}

export interface ValueExplanation {
  readonly unit: number;
  readonly attribute: string;
  readonly tick: number;
  readonly base: number;
  readonly current: number;
  /** The `Formula` that gives the base, as written; empty without one. */
  readonly baseFormula: string;
  /** The aggregation with the real numbers. */
  readonly formula: string;
  /** Oldest first. */
  readonly rows: readonly ModifierRow[];
  readonly steps: readonly ValueStep[];
  readonly inputs: readonly ValueInput[];
  /** The latest changes to the base, oldest first. */
  readonly changes: readonly BaseChange[];
  /** How many came before those. */
  readonly earlierChanges: number;
  readonly place: Place | null;
}

export interface EventExplanation {
  /** The event, then its cause, and so on back to a command, a rotation or a spawn. */
  readonly chain: readonly TraceEvent[];
  /** For a failed cast, a refusal or a deactivation; and for a cast, each of its numbers that an effect modified. */
  readonly checks: readonly Check[];
}

/** `Loss` and `Gain` are the changes of health that are neither damage nor healing, such as a modifier's or a cost's. */
export type RecapKind = 'damage' | 'loss' | 'healing' | 'gain' | 'disabled' | 'cancelled' | 'failed' | 'missed';

/** All that one unit's one ability or effect did to a life, or how often one of its own went to waste. */
export interface RecapLine {
  readonly kind: RecapKind;
  /** Who did it; for a summon's deed, its summoner. Null for a wasted cast. */
  readonly source: number | null;
  /** The ability, effect or tag. Empty for what a command did. */
  readonly name: string;
  /** The result of casts that failed. */
  readonly reason: string;
  readonly count: number;
  /** Health, without what was absorbed or in excess; or seconds, for `disabled`. */
  readonly amount: number;
  /** Of all the health that was lost, for `damage` and `loss`. */
  readonly share: number;
  /** What shields took of this damage. */
  readonly absorbed: number;
  /** The latest 100, oldest first. */
  readonly events: readonly number[];
}

/** One life of a unit, counted as a batch's measures are. */
export interface Recap {
  readonly unit: number;
  /** When it appeared or was revived, and when it died or was asked about. */
  readonly from: number;
  readonly to: number;
  /** Null if it has not died. */
  readonly death: number | null;
  readonly damageTaken: number;
  readonly absorbed: number;
  readonly healed: number;
  /** In seconds. Time under several causes counts once here, and in the line of each. */
  readonly timeDisabled: number;
  /** By kind, and then the largest first. */
  readonly lines: readonly RecapLine[];
}

export interface AttributeState {
  /** Bare, or `Set.Name` where the bare name means another. */
  readonly name: string;
  readonly base: number;
  readonly current: number;
  readonly max: number | null;
}

export interface VariableState {
  readonly name: string;
  readonly value: string;
  /** The same, with its numbers rounded for reading. */
  readonly brief: string;
}

export interface EffectState {
  readonly name: string;
  readonly look: Look;
  readonly source: number | null;
  readonly level: number;
  readonly stacks: number;
  /** Null if it has no end. */
  readonly remaining: number | null;
  readonly active: boolean;
  readonly shield: number | null;
  readonly variables: readonly VariableState[];
  /** Why it is inactive. */
  readonly checks: readonly Check[];
  /** The event that added it. */
  readonly event: number | null;
  readonly place: Place | null;
}

export type Targeting = 'Enemy' | 'Ally' | 'Point' | 'Self';

export interface AbilityState {
  readonly name: string;
  readonly look: Look;
  readonly level: number;
  readonly targeting: Targeting;
  readonly passive: boolean;
  readonly hidden: boolean;
  readonly active: boolean;
  readonly cooldown: number;
  /** Null for an ability without `Charges`. */
  readonly charges: number | null;
  readonly maxCharges: number | null;
  /** The effect that grants it; empty if it is the unit's own. */
  readonly grantedBy: string;
  /** The timeline clips that are open. */
  readonly clips: readonly string[];
  readonly variables: readonly VariableState[];
  /** The cast that is running. */
  readonly event: number | null;
  readonly place: Place | null;
  /** Each of its numbers that an effect modifies, with why. */
  readonly changes: readonly Check[];
}

/** A line of a `Rotation`, and what stands in its way. */
export interface RotationEntry {
  readonly ability: string;
  readonly checks: readonly Check[];
  readonly place: Place | null;
}

export interface UnitState {
  /** False before a summon appears and after it goes; all the lists are empty then. */
  readonly present: boolean;
  readonly alive: boolean;
  readonly level: number;
  readonly x: number;
  readonly y: number;
  readonly attributes: readonly AttributeState[];
  /** One entry for each grant, sorted by tag. */
  readonly tags: readonly TagGrant[];
  readonly effects: readonly EffectState[];
  readonly abilities: readonly AbilityState[];
  /** Without those of the prelude that still have its value. */
  readonly variables: readonly VariableState[];
  /** Whether a cast keeps its rotation waiting. */
  readonly busy: boolean;
  readonly rotation: readonly RotationEntry[];
}

export type ShapeKind = 'circle' | 'box' | 'cone';

export interface Shape {
  readonly kind: ShapeKind;
  /** A circle's or box's middle, or a cone's tip. */
  readonly x: number;
  readonly y: number;
  readonly facing: number;
  readonly radius: number;
  /** A box's size along and across its facing. */
  readonly length: number;
  readonly width: number;
  /** A cone's whole opening. */
  readonly angle: number;
}

export interface ArenaEffect {
  readonly name: string;
  readonly look: Look;
  readonly stacks: number;
  readonly active: boolean;
}

export type Motion = 'still' | 'walk' | 'dash' | 'pushed';

/** How far something that takes time has got, in seconds of its own clock. */
export interface ArenaTimer {
  readonly elapsed: number;
  readonly total: number;
}

/** `Charge` waits for a release or a second press, and `Recovery` is a last wait, after the work is done. */
export type CastPhase = 'working' | 'charge' | 'recovery';

export interface ArenaCast {
  readonly name: string;
  readonly look: Look;
  readonly phase: CastPhase;
  /** That of its present wait or its timeline, if that has an end. */
  readonly timer: ArenaTimer | null;
  /** It has the asset tag `Attack`. */
  readonly isAttack: boolean;
}

/** The states that the genre has a look for. `Hurting` and `Mending` are damage and healing over time. */
export type ConditionKind =
  | 'stunned'
  | 'asleep'
  | 'airborne'
  | 'frozen'
  | 'rooted'
  | 'silenced'
  | 'disarmed'
  | 'slowed'
  | 'hasted'
  | 'feared'
  | 'charmed'
  | 'taunted'
  | 'invulnerable'
  | 'unstoppable'
  | 'hurting'
  | 'mending';

export interface ArenaCondition {
  readonly kind: ConditionKind;
  /** For `Hurting` and `Mending`, those of the effect. */
  readonly name: string;
  readonly look: Look;
}

export interface ArenaUnit {
  readonly unit: number;
  readonly x: number;
  readonly y: number;
  readonly facing: number;
  readonly alive: boolean;
  /** Health, if the unit has any, and then each other attribute that has a `Max`. */
  readonly bars: readonly AttributeState[];
  readonly shield: number;
  /** Its active abilities, passives aside. */
  readonly casting: readonly string[];
  readonly effects: readonly ArenaEffect[];
  readonly motion: Motion;
  /** Where that motion leads. */
  readonly toX: number;
  readonly toY: number;
  readonly radius: number;
  /** The rate of its clock. */
  readonly timeScale: number;
  /** Enemies cannot aim at it. */
  readonly isHidden: boolean;
  /** Its tags that are declared with an icon, unless one of its effects shows that already. */
  readonly statuses: readonly ArenaEffect[];
  /** More about each of `casting`. */
  readonly casts: readonly ArenaCast[];
  readonly conditions: readonly ArenaCondition[];
  /** How high to draw it, in a knock-up or a leap. The rules know no height. */
  readonly height: number;
}

export interface ArenaProjectile {
  readonly name: string;
  readonly look: Look;
  readonly owner: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  /** 0 for a tracking one. */
  readonly radius: number;
  readonly event: number | null;
  readonly speed: number;
  /** Since it was launched. */
  readonly seconds: number;
}

export type ZoneKind = 'area' | 'aura';

export interface ArenaZone {
  readonly kind: ZoneKind;
  readonly name: string;
  readonly look: Look;
  readonly owner: number;
  readonly shape: Shape;
  readonly event: number | null;
  /** For an area with an end. */
  readonly timer: ArenaTimer | null;
  /** It does nothing until its time is up, so it is a warning of that. */
  readonly isTelegraph: boolean;
}

/** What joins two units for a while: a channel's effect, a pull or a leash. */
export interface ArenaTether {
  readonly name: string;
  readonly look: Look;
  readonly from: number;
  readonly to: number;
  /** It moves `to`. */
  readonly pulls: boolean;
}

export interface ArenaWall {
  readonly x: number;
  readonly y: number;
  readonly toX: number;
  readonly toY: number;
  /** That of the ability that raised it. */
  readonly look: Look;
  /** Null for a scenario's. */
  readonly owner: number | null;
  /** If not, it stops only shots or sight. */
  readonly stopsUnits: boolean;
  readonly event: number | null;
}

export type FlashKind =
  | 'damage'
  | 'heal'
  | 'absorb'
  | 'cue'
  | 'lastingCue'
  | 'search'
  | 'failed'
  | 'death'
  | 'missed'
  | 'cast'
  | 'applied'
  | 'health'
  | 'move'
  | 'arrival'
  | 'gone';

/** How something reached a unit: from nearby, from afar, or by a jump from the unit that a search was made around. */
export type LinkKind = 'slash' | 'beam' | 'chain';

export interface ArenaLink {
  readonly kind: LinkKind;
  readonly from: number;
}

export interface ArenaPath {
  readonly x: number;
  readonly y: number;
  readonly toX: number;
  readonly toY: number;
}

export type CueLook =
  'Text' | 'Lightning' | 'Beam' | 'Slash' | 'Burst' | 'Ring' | 'Sparkle' | 'Flames' | 'Frost' | 'Smoke';

export interface ArenaCue {
  readonly look: CueLook;
  readonly size: number;
  /** Whether its text is to be shown. */
  readonly hasText: boolean;
}

/** Something that happened within the last second; a lasting cue stays for as long as it plays. */
export interface ArenaFlash {
  readonly kind: FlashKind;
  readonly tick: number;
  readonly unit: number;
  readonly amount: number;
  /** A damage type, a cue's text, or the ability that failed. */
  readonly text: string;
  readonly look: Look;
  /** For a search, and for what is gone. */
  readonly shape: Shape | null;
  readonly event: number;
  /** The other unit concerned, such as whoever dealt it. */
  readonly source: number | null;
  /** The projectile, area, effect or ability behind it. */
  readonly by: string;
  readonly byLook: Look;
  /** Null if a projectile, an area, a blast or a lasting effect brought it. */
  readonly link: ArenaLink | null;
  readonly path: ArenaPath | null;
  readonly cue: ArenaCue | null;
  /** Damage with the tag `Critical`. */
  readonly isCritical: boolean;
  /** A search that chooses some of the units in its shape, and so is no blast. */
  readonly isPick: boolean;
}

export interface ArenaFrame {
  readonly tick: number;
  readonly units: readonly ArenaUnit[];
  readonly projectiles: readonly ArenaProjectile[];
  readonly zones: readonly ArenaZone[];
  readonly flashes: readonly ArenaFlash[];
  readonly walls: readonly ArenaWall[];
  readonly tethers: readonly ArenaTether[];
  /** Where a cast will search when its wind-up is over, as things now stand. */
  readonly telegraphs: readonly ArenaZone[];
}

/** A box around everywhere that a unit stood, and every area, during a traced run. */
export interface ArenaBounds {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/**
 * `Confirmed`: the client did it, and so did the server. `Rejected`: only the client did. `Unpredicted`: only the
 * server did. `Refused`: neither did. `Unanswered`: the server has not heard it.
 */
export type PredictionOutcome = 'Confirmed' | 'Rejected' | 'Unpredicted' | 'Refused' | 'Unanswered';

/** One command of the client's. */
export interface Prediction {
  /** Such as `Cast Bolt`. */
  readonly command: string;
  readonly outcome: PredictionOutcome;
  readonly given: number;
  /** When it reaches the server, and when the answer is back. Either may be after the run's end. */
  readonly heard: number;
  readonly answered: number;
  /** On the server: its failure if it has one, or else the command. Null until that has heard it. */
  readonly event: number | null;
}

export interface NetworkSummary {
  readonly client: number;
  /** In seconds, to the nearest tick; and as a chance. */
  readonly latency: number;
  readonly jitter: number;
  readonly loss: number;
  /** In the order that they were given. */
  readonly predictions: readonly Prediction[];
  /** Of the client's own world, once the run is over and it has heard all the news. It equals `RunSummary.hash`. */
  readonly clientHash: string | null;
}

export interface PredictionStep {
  readonly tick: number;
  readonly message: Message;
}

export interface PredictionExplanation {
  /** From the command to its answer. */
  readonly steps: readonly PredictionStep[];
  /** If the two disagreed: what had befallen its parties on the server, that the client had not heard of. */
  readonly unknown: readonly TraceEvent[];
  /**
   * What the client had shown of a rejected command: its cost, its cooldown, its cues and the rest. For a confirmed
   * one, those of its first results that came out otherwise.
   */
  readonly takenBack: readonly Message[];
}

/** A message on its way. The server sends news on every tick; only that which has something to tell is listed. */
export interface Packet {
  readonly isToServer: boolean;
  readonly sent: number;
  /** For one that is lost, when it would have. */
  readonly arrives: number;
  readonly isLost: boolean;
  readonly text: string;
  /** For the answer to a command. */
  readonly answer: PredictionOutcome | null;
}

export type Aggregation = 'Standard' | 'Summed' | 'Sequential';

/**
 * How a number is written, which decides whether it is a slip: a `Bonus` of `1.5` is one, and `150%` is not. One in
 * brackets never is.
 */
export type Spelling = 'plain' | 'percentage' | 'bracketed';

export interface UnitInfo {
  readonly name: string;
  readonly team: string;
  /** Its summoner, if it has one. */
  readonly owner: number | null;
  readonly look: Look;
  /** Its entry under the scenario's `Units`, or a summon's preset. */
  readonly place: Place | null;
  /** Where the scenario puts it, before the first tick can move it. Both are 0 for a summon. */
  readonly startX: number;
  readonly startY: number;
}

export interface ListedUnit {
  readonly index: number;
  readonly info: UnitInfo;
}

/** What a `Network`'s client shows at one tick: the world as it expects it to be when a command given now arrives. */
export interface ClientView {
  /** Each flash has the tick at which the client first showed it. Its units and events are not the server's. */
  readonly frame: ArenaFrame;
  /** Those of the frame, by rising index. */
  readonly units: readonly ListedUnit[];
  /** The client's own unit. */
  readonly own: UnitState;
  /** The server's latest tick of which it has news. */
  readonly heard: number | null;
  readonly inFlight: readonly Packet[];
}

/** One condition of an `Expect`, or the `Result` or `Prediction` of a command. */
export interface Expectation {
  readonly tick: number;
  readonly passed: boolean;
  /** The condition as written. */
  readonly text: string;
  /** The value of each side. */
  readonly detail: Message;
  readonly place: Place | null;
}

export interface Measure {
  readonly name: string;
  readonly value: number;
}

export interface RunSummary {
  readonly scenario: string;
  readonly seed: number;
  readonly tickRate: number;
  readonly aggregation: Aggregation;
  /** The latest tick that has run, or 0. */
  readonly lastTick: number;
  /** That of the last thing worth watching: the last blow of a fight that is decided. Without a trace, `lastTick`. */
  readonly lastActionTick: number;
  /** False while ticks remain, and if a limit stopped it early. */
  readonly completed: boolean;
  /** Completed, with no run error and no failed expectation. */
  readonly passed: boolean;
  /** Of the world's state: equal on every platform within one release. */
  readonly hash: string;
  readonly eventCount: number;
  readonly units: readonly UnitInfo[];
  readonly expectations: readonly Expectation[];
  readonly measures: readonly Measure[];
  /** Run errors and warnings. */
  readonly diagnostics: readonly Diagnostic[];
  /** The attributes that read as percentages, such as a chance. */
  readonly percentages: readonly string[];
}

/**
 * Damage and healing are a unit's `.damageDealt`, `.damageTaken` and `.healingDone`: without overkill and overheal.
 * `Death` and `Uptime` are in seconds. `Lowest` and `Highest` are of the values that ticks end with.
 */
export type FigureKind =
  | 'measure'
  | 'checks'
  | 'death'
  | 'dealt'
  | 'taken'
  | 'healed'
  | 'final'
  | 'casts'
  | 'failures'
  | 'uptime'
  | 'lowest'
  | 'highest';

/** One number of a run, to set beside the same of another. No two have the same unit, kind and name. */
export interface RunFigure {
  readonly unit: number | null;
  readonly kind: FigureKind;
  /** Its measure, attribute, ability or effect. For a death, which of that unit's it is, from `1`. */
  readonly name: string;
  readonly value: number;
}

export type MeasureKind =
  | 'own'
  | 'winRate'
  | 'timeToKill'
  | 'undecided'
  | 'expectationsMet'
  | 'lead'
  | 'dps'
  | 'hps'
  | 'timeAlive'
  | 'casts'
  | 'failed'
  | 'uptime'
  | 'cancels'
  | 'absorbed'
  | 'spent'
  | 'starved'
  | 'timeDisabled'
  | 'misses';

/** A bar of a histogram: the runs from `from` up to, but not including, `to`. None is empty. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  /** The values that they really have. */
  readonly min: number;
  readonly max: number;
  readonly runs: number;
  /** Of the middle one of them. */
  readonly seed: number;
}

/** Each percentile is the value of a real run: the nearest rank. */
export interface Statistics {
  readonly mean: number;
  readonly stdDev: number;
  /** The mean's 95% confidence interval: Student's, or Wilson's for what is true or false. */
  readonly low: number;
  readonly high: number;
  readonly min: number;
  readonly p5: number;
  readonly p25: number;
  readonly p50: number;
  readonly p75: number;
  readonly p95: number;
  readonly max: number;
  readonly minSeed: number;
  readonly medianSeed: number;
  readonly maxSeed: number;
  readonly histogram: readonly Bin[];
}

export interface MeasureSummary {
  /** Such as `timeToKill` or `mage.dps.Firebolt`. */
  readonly name: string;
  readonly kind: MeasureKind;
  /** Whose it is: a team, an entry under `Units`, or nobody's. */
  readonly owner: string;
  /** The ability, effect or resource, unless it is a total. */
  readonly subject: string;
  /** Why the casts failed. */
  readonly reason: string;
  /** From 0 to 1; for a lead, from -1. */
  readonly isShare: boolean;
  readonly statistics: Statistics;
}

/** Percentiles of one entry's health, at each of `BatchSummary.healthTicks`. */
export interface HealthBand {
  readonly unit: string;
  readonly p5: readonly number[];
  readonly p25: readonly number[];
  readonly p50: readonly number[];
  readonly p75: readonly number[];
  readonly p95: readonly number[];
}

/** One line of a scenario's `Balance`. */
export interface BalanceCheck {
  readonly runs: number;
  /** Null until that many runs are in. */
  readonly passed: boolean | null;
  readonly message: Message;
  readonly place: Place | null;
}

export interface BatchSummary {
  readonly scenario: string;
  /** The one that the runs' seeds come from. */
  readonly seed: number;
  readonly tickRate: number;
  /** How many the statistics cover. A run that a limit stopped is left out. */
  readonly runs: number;
  /** Runs that had a run error; and the seed and the errors of the first. */
  readonly faultyRuns: number;
  readonly faultySeed: number;
  readonly diagnostics: readonly Diagnostic[];
  readonly measures: readonly MeasureSummary[];
  readonly checks: readonly BalanceCheck[];
  readonly healthTicks: readonly number[];
  readonly health: readonly HealthBand[];
}

/** How a measure's mean moved, seed for seed. */
export interface Difference {
  readonly name: string;
  readonly before: number;
  readonly after: number;
  /** The 95% confidence interval of `after - before`. */
  readonly low: number;
  readonly high: number;
  /** Whether that interval leaves 0 out. */
  readonly exceedsNoise: boolean;
}

export interface SolverStep {
  readonly state: SolverState;
  readonly value: number;
  readonly mean: number;
}

export type SolverState = 'try' | 'found' | 'jumps' | 'outOfRange';

/** Something that has a name. */
export interface NamedSymbol {
  readonly kind: NameKind;
  /** In full: `Ability.Name` for an ability's own, and `Set.Name` for an attribute. */
  readonly name: string;
  /** Tells local names apart, until the next update. For any other it is 0. */
  readonly scope?: number;
}

/** Keys as they are written, and indices of lists, from a document's root. */
export type YamlPath = readonly (string | number)[];

export interface OutlineEntry extends NamedSymbol {
  /** What to write for it, anywhere in the project. */
  readonly written: string;
  /** Its ability or its set, if it has one. */
  readonly owner: string;
  readonly description: string;
  readonly look: Look;
  /** From its name to the end of its body. Null for an undeclared tag or cue. */
  readonly place: Place | null;
  /** Empty for a skill file's ability. */
  readonly path: YamlPath;
  /** The prelude or the rules define it. */
  readonly isBuiltIn: boolean;
  /** How often the project's files name it, its definition aside; and for a tag, how many of those grant or test it. */
  readonly uses: number;
  readonly grants: number;
  readonly tests: number;
}

/** `Guess` is for Lua, and for text that may become a name while the project runs. */
export type UseRole = 'defines' | 'names' | 'sets' | 'grants' | 'carries' | 'tests' | 'guess';

export interface Use {
  readonly place: Place;
  readonly role: UseRole;
  /** The definition that it stands in, or nothing. */
  readonly within: string;
  /** The line that it is on. */
  readonly line: string;
}

export type WordKind = 'name' | 'field' | 'action' | 'choice' | 'function' | 'builtIn' | 'operator';

export interface Token {
  readonly place: Place;
  readonly kind: WordKind;
  /** For a name. */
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

export interface LevelValue {
  readonly level: number;
  readonly value: string;
}

export interface Hover {
  readonly place: Place;
  readonly title: string;
  readonly detail: string;
  readonly help: string;
  /** The expression there, and its values: one, unless it depends on the level. None if only a run can tell. */
  readonly expression: string;
  readonly values: readonly LevelValue[];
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

/** What an attribute had from the prelude, and must be given once it has another name. */
export interface Declaration {
  readonly file: string;
  readonly path: YamlPath;
  readonly value: string;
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
  /** To be written after the edits. */
  readonly declaration: Declaration | null;
}

export interface Fix {
  /** That of the diagnostic which it cures. */
  readonly fault: Place;
  readonly edit: TextEdit;
  /** What it writes, in a few words of YAML. */
  readonly summary: string;
  /** It spells out what the text says as it stands, where any other writes what was more likely meant. */
  readonly keepsMeaning: boolean;
}

export interface UpgradeChange {
  /** Its place is in the text as it was when this change was made. */
  readonly error: Diagnostic;
  /** What was written for it, in a few words of YAML. */
  readonly summary: string;
}

export interface Upgrade {
  /** Those that changed, each with the encoding and the line ends that it had. */
  readonly files: readonly SourceFile[];
  readonly changes: readonly UpgradeChange[];
}

export type KnobKind = 'level' | 'unitLevel' | 'attribute' | 'written' | 'distance';

/** A number that an Override can name. With `*` after a knob's name or its list's, an Override is a factor. */
export interface Knob {
  readonly name: string;
  readonly kind: KnobKind;
  /** The unit, the definition or the table that it belongs to. */
  readonly owner: string;
  readonly value: number;
  /** Where it stands, if it is written. */
  readonly place: Place | null;
  /** It is written as one, or is an attribute that is a share. */
  readonly isPercentage: boolean;
  /** The name of its list by level or its table's column, if it is in one. */
  readonly list: string;
  /** Which level it is for, if that goes by level. */
  readonly level: number | null;
}

/** A number of a kit, or a whole list by level, to be tried 10% lower and 10% higher. */
export interface Lever {
  /** That of a knob or a list. */
  readonly name: string;
  readonly owner: string;
  /** Its numbers: `50%` or `80/120/160`. */
  readonly text: string;
  /** Of the first of them. */
  readonly place: Place;
  /** A count has no tenths, and a chance of 100% cannot rise. */
  readonly canFall: boolean;
  readonly canRise: boolean;
}

export interface MatchupCell {
  readonly row: number;
  readonly column: number;
  /** To run. Two cells may share one, each from its own side. */
  readonly scenario: string;
  /** The measures of how often the row wins, and how often the column does. */
  readonly wins: string;
  readonly losses: string;
  /** That of how much more of its health the row has left. */
  readonly lead: string;
}

export interface Matchups {
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** No preset meets itself, unless it is the one that tries the items. */
  readonly cells: readonly MatchupCell[];
  /** Every effect that some `Items` names. */
  readonly items: readonly string[];
}

export interface TableCell {
  /** Without the file's quotes, and otherwise as it is written: `1.200,5`. */
  readonly text: string;
  /** The whole field, with its quotes. */
  readonly place: Place;
  /** If it holds a number alone. */
  readonly value: number | null;
  readonly isPercentage: boolean;
}

export interface TableRow {
  readonly cells: readonly TableCell[];
}

/** Points on the curve through a column's plain numbers, near enough to be joined by straight lines. */
export interface TablePlot {
  readonly levels: readonly number[];
  readonly values: readonly number[];
}

export interface Table {
  /** `,`, `;` or a tab. */
  readonly delimiter: string;
  /** `.` or `,`. */
  readonly decimalMark: string;
  /** Every row of the file, with any title and empty ones. They may differ in length. */
  readonly rows: readonly TableRow[];
  /** Which row names the columns, and which column names the rows, from 0. Null if no row could be a header. */
  readonly headerRow: number | null;
  readonly keyColumn: number;
  readonly isByLevel: boolean;
  /** By column, if it goes by level. */
  readonly plots: readonly TablePlot[];
}

/** A stretch of a description. */
export interface CardPhrase {
  /** For an expression, all of its levels at once: `60`, `80/120/160`, or the first and last with an en dash between. */
  readonly text: string;
  /** An expression's value at each of the card's levels. Empty for plain words. */
  readonly byLevel: readonly string[];
}

export interface CardFigure {
  /** Rounded for reading, with its unit. A dash if it cannot be had, and one of the card's notes then says why. */
  readonly text: string;
  readonly value: number | null;
}

export interface CardRow {
  /** Its code says what it is: `CardCooldown`, `CardDamage`, `CardDps` and so on. */
  readonly label: Message;
  readonly byLevel: readonly CardFigure[];
}

/** An ability, an effect or a preset, at each level. */
export interface Card {
  readonly name: string;
  readonly look: Look;
  /** What sort of thing it is, such as a passive. */
  readonly sort: string;
  /** The preset whose numbers these are; empty for a plain unit. */
  readonly preset: string;
  /** All that have it. */
  readonly presets: readonly string[];
  readonly levels: readonly number[];
  readonly description: readonly CardPhrase[];
  readonly rows: readonly CardRow[];
  readonly notes: readonly Message[];
  /** How its damage was measured, if it has any. */
  readonly method: string;
}

export type SheetFormat = 'md' | 'html' | 'csv';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/**
 * A `Press` casts, after walking into range if need be; and casts again whenever it can, until the `Release`. An
 * ability that waits for `Event.Input.Released` hears that instead. `Go` walks to the pointer. `Halt` stops walking,
 * and cancels what keeps the unit busy.
 */
export type Gesture = 'press' | 'release' | 'go' | 'halt';

export interface SlotCost {
  readonly attribute: string;
  readonly amount: number;
  readonly isAffordable: boolean;
}

export interface HotbarSlot {
  readonly name: string;
  readonly look: Look;
  readonly level: number;
  readonly targeting: Targeting;
  /** Seconds until it is over, or until the next charge is back; and how many that takes in all. */
  readonly cooldown: number;
  readonly fullCooldown: number;
  readonly charges: number | null;
  readonly maxCharges: number | null;
  readonly costs: readonly SlotCost[];
  readonly isActive: boolean;
  /** It is one to hold and release. */
  readonly canCharge: boolean;
  /** It is being cast, and waits to be released. */
  readonly isCharging: boolean;
  /** Null about its caster stands in its way. */
  readonly isReady: boolean;
}

/** What a cast would do now, if everyone else stood still. */
export interface AimPreview {
  readonly ability: string;
  /** Where it would be aimed: at its target, or at the pointer, drawn in to its range. */
  readonly spot: Spot;
  readonly target: number | null;
  /** From its caster's middle. */
  readonly range: number | null;
  readonly isInRange: boolean;
  /** What it would search or cover. The path of a shot or a dash is a box. */
  readonly shapes: readonly Shape[];
}

export interface MeterLine {
  /** An ability, or an effect with a name of its own. */
  readonly name: string;
  readonly damage: number;
  readonly hits: number;
}

/** The damage that the unit and its summons have dealt since their first blow after a rest of five seconds. */
export interface DamageMeter {
  readonly damage: number;
  readonly seconds: number;
  readonly perSecond: number;
  /** The largest first. */
  readonly lines: readonly MeterLine[];
}

/** A press that came to nothing. */
export interface RefusedCast {
  readonly tick: number;
  readonly ability: string;
  /** A few words, such as `Out of range`. */
  readonly reason: string;
}

/** `Down`: the unit is dead, and its team fights on. */
export type FightState = 'fighting' | 'down' | 'won' | 'lost';

export interface PlayView {
  readonly tickRate: number;
  readonly frame: ArenaFrame;
  /** Those of the frame, by rising index. */
  readonly units: readonly ListedUnit[];
  /** Null once a summon has gone. */
  readonly player: number | null;
  readonly hotbar: readonly HotbarSlot[];
  readonly aim: AimPreview | null;
  readonly meter: DamageMeter;
  /** The latest, for a second. */
  readonly refused: RefusedCast | null;
  readonly state: FightState;
  /** Why it can go no further, if it has met a limit. */
  readonly stopped: string | null;
  /** In seconds, if the person is the client of a `Network`. The frame, the hotbar and the aim are then the client's. */
  readonly latency: number | null;
}

export interface PlayedFight {
  /** One that the project does not have. */
  readonly scenario: string;
  /** A file with that scenario. Add it to the project, and run it with the same `level` and `overrides`. */
  readonly text: string;
  readonly hash: string;
}

/** How a curve gets from one key to the next. Each is flat beyond its ends. */
export type Interpolation = 'linear' | 'stepped' | 'cubic';

export interface Imported {
  /**
   * YAML with `Tags`, or a table's CSV, under a name that the project does not have. Null if there is an error, or
   * nothing new.
   */
  readonly file: SourceFile | null;
  /** Neither the caller nor the file said how its curves are interpolated, so they are linear. */
  readonly assumesInterpolation: boolean;
  /** Their places are in the file that was read. */
  readonly diagnostics: readonly Diagnostic[];
}

export type UnrealFormat = 'ini' | 'csv' | 'json';

export interface Exported {
  readonly text: string;
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * `Jumped` is a `load`, a `replay`, or a `restore` of what was not streamed. `Continued` follows a part that grew
 * long.
 */
export type PartStart = 'attached' | 'reloaded' | 'jumped' | 'continued';

/** A stretch of a game with one history and one set of files. One that is `Continued` overlaps the one before. */
export interface MirrorPart {
  /** It rises from part to part. */
  readonly id: number;
  readonly start: PartStart;
  readonly firstTick: number;
  readonly lastTick: number;
  readonly tickRate: number;
}

/** What a game said to an edit. */
export interface EditReply {
  /** They count from 1. */
  readonly number: number;
  readonly taken: boolean;
  /** What the reload lost, or why there was none. */
  readonly notes: readonly string[];
}

export interface MirrorStatus {
  readonly parts: readonly MirrorPart[];
  /** It changes when `files` does, and is 0 until there are any. */
  readonly filesVersion: number;
  readonly reply: EditReply | null;
  /** The oldest parts were dropped, to keep within `kMostBytes`. */
  readonly isTrimmed: boolean;
  /** The part that was last played, as far as it has got. */
  readonly played: MirrorPart | null;
  /** The first tick at which that was seen not to have the game's hash. What follows is not what the game did. */
  readonly differsAt: number | null;
  /** That part has `kMostEvents`, and is played no further. */
  readonly isFull: boolean;
}
