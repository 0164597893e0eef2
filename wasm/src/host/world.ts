/**
 * A world that a game drives. A wrong call, such as one with an unknown name, an id of another project or a stale unit,
 * throws an `Error` and changes nothing.
 */
import type { Project } from '../engine.js';
import type { Diagnostic } from '../records.js';
import type { Listeners } from './listeners.js';
import type {
  AbilityId,
  AttributeId,
  AttributeSetId,
  CastDef,
  CueValues,
  EffectDef,
  EffectId,
  InstanceId,
  Point,
  PreparedId,
  PresetId,
  TagId,
  UnitDef,
  UnitId,
  WallId,
} from './values.js';
import type {
  AbilityView,
  Applied,
  AreaView,
  CastResult,
  CastView,
  Cue,
  EffectView,
  Loss,
  ProjectileView,
  Reason,
  UnitView,
  WallView,
} from './records.js';

/** Asking changes nothing. A unit that was removed answers as it last was for ten seconds, and then its id is stale. */
export interface Queries {
  // Look each name up once, and keep its id.
  findAbility(name: string): AbilityId;
  findAttribute(name: string): AttributeId;
  findAttributeSet(name: string): AttributeSetId;
  findEffect(name: string): EffectId;
  findPreset(name: string): PresetId;
  /** The project must mention the tag, if only under `Tags`. */
  findTag(name: string): TagId;
  /** By its name in the scenario. */
  findUnit(name: string): UnitId;

  tick(): number;
  tickRate(): number;

  /** Those that are present, dead or alive, oldest first. */
  units(): UnitId[];
  /** False for any other id; it never throws for one. */
  isPresent(unit: UnitId | null): boolean;
  unit(unit: UnitId): UnitView;

  hasAttribute(unit: UnitId, attribute: AttributeId): boolean;
  /** Throws if the unit lacks the attribute, as does `base`. */
  current(unit: UnitId, attribute: AttributeId): number;
  base(unit: UnitId, attribute: AttributeId): number;

  /** Grants of the tag and of those under it. */
  tagCount(unit: UnitId, tag: TagId): number;
  hasTag(unit: UnitId, tag: TagId): boolean;
  /** Those that it is granted, without their parents, sorted. */
  tags(unit: UnitId): string[];

  /** Oldest first. */
  effects(unit: UnitId): EffectView[];
  /** Summed over the effect's instances. */
  stacks(unit: UnitId, effect: EffectId): number;

  /** Those that it has now, in the order that it first got them. */
  abilities(unit: UnitId): AbilityView[];
  ability(unit: UnitId, ability: AbilityId): AbilityView;
  /** Those that are running, oldest first, without passives. */
  casts(unit: UnitId): CastView[];
  /** What `activate` would return. */
  canActivate(unit: UnitId, ability: AbilityId, cast?: CastDef): CastResult;
  /** Every check that the cast would fail now, in the order that they are made. One that would be `Buffered` has some. */
  whyNot(unit: UnitId, ability: AbilityId, cast?: CastDef): Reason[];

  // A `Description`, with its expressions worked out. It is read afresh each time, so ask when it is to be shown.
  /** For an ability that the unit lacks, it has the numbers of every level. */
  describeAbility(unit: UnitId, ability: AbilityId): string;
  /** Empty if the instance has gone. */
  describeEffect(unit: UnitId, instance: InstanceId): string;

  /** Its `UnitVariables`. */
  variables(unit: UnitId): CueValues;
  /** Those that last from cast to cast, and then those of its newest running cast. None if the unit lacks the ability. */
  abilityVariables(unit: UnitId, ability: AbilityId): CueValues;
  /** None if the instance has gone. */
  effectVariables(unit: UnitId, instance: InstanceId): CueValues;

  projectiles(): ProjectileView[];
  areas(): AreaView[];
  walls(): WallView[];
}

/** A command takes effect at once, with all that it sets off. Its units must be present. */
export interface Commands extends Queries {
  /** It stops no `Move` that is under way, and no wall stops it. */
  setPosition(unit: UnitId, position: Point): void;
  setFacing(unit: UnitId, degrees: number): void;
  /** As a script's `Walk`: at its `MOVE_SPEED`, whenever it can, and with its rotation set aside until it is there. */
  walk(unit: UnitId, destination: Point): void;
  stopWalking(unit: UnitId): void;
  /** Ends its dash or push where it now is, with no `OnWall`. Says whether it had one. */
  stopMove(unit: UnitId): boolean;
  /** With this much health; by default, all. Says whether it was dead. */
  revive(unit: UnitId, health?: number): boolean;
  setLevel(unit: UnitId, level: number): void;
  /** Throws for an attribute that has a `Formula`. Health that reaches 0 kills. */
  setBase(unit: UnitId, attribute: AttributeId, value: number): void;
  /** Does nothing if the unit has it. Its lasting effects take hold of the new attributes. */
  addAttributeSet(unit: UnitId, set: AttributeSetId): void;
  /** Fixed tags are counted: each `addTag` wants its `removeTag`. */
  addTag(unit: UnitId, tag: TagId): void;
  removeTag(unit: UnitId, tag: TagId): void;

  /** Grants are counted too. Without a level, the ability follows the unit's. */
  grantAbility(unit: UnitId, ability: AbilityId, level?: number): void;
  removeAbility(unit: UnitId, ability: AbilityId): void;
  setAbilityLevel(unit: UnitId, ability: AbilityId, level: number): void;
  activate(unit: UnitId, ability: AbilityId, cast?: CastDef): CastResult;
  /**
   * Lets go of its key: its casts hear `Event.Input.Released`, and a target or a point aims the newest anew. Says
   * whether it was active, as do `endAbility` and `cancelAbility`.
   */
  release(unit: UnitId, ability: AbilityId, aim?: Omit<CastDef, 'arguments'>): boolean;
  endAbility(unit: UnitId, ability: AbilityId): boolean;
  cancelAbility(unit: UnitId, ability: AbilityId): boolean;

  /** Its source may have been removed, until its id is stale; `prepareEffect` keeps one for longer. */
  applyEffect(target: UnitId, effect: EffectDef): Applied;
  /** Takes this many stacks, oldest first; by default, all. */
  removeEffect(unit: UnitId, effect: EffectId, stacks?: number): void;
  /** By their asset or granted tags. */
  removeEffectsWithTag(unit: UnitId, tag: TagId): void;
  /** Says whether it was still there. */
  removeInstance(unit: UnitId, instance: InstanceId | null): boolean;
  /**
   * Fixes the effect's level and caller's values now, and each `snapshot()` that reads neither the target nor a
   * variable. The rest are taken when it is applied, which may be any number of times until it is discarded.
   */
  prepareEffect(effect: EffectDef & { readonly source: UnitId }): PreparedId;
  applyPrepared(target: UnitId, prepared: PreparedId): Applied;
  discardPrepared(prepared: PreparedId): void;

  /**
   * Raises an event for the unit's triggers and `WaitEvent`s, with its `$OTHER` (by default itself), its `$AMOUNT` and
   * its `$EVENT.point` (by default where `$OTHER` stands).
   */
  sendEvent(unit: UnitId, event: TagId, other?: UnitId | null, amount?: number, point?: Point): void;

  // A projectile is named by its `serial`. One that has ended is no mistake: these then return false.
  /** Its `OnProjectileEnd` runs. With a `wall`, it is first put at that point and `Blocked`. */
  endProjectile(projectile: number, wall?: Point): boolean;
  /**
   * It touches the unit, at that point or else where it is. If it may hit that unit and has not yet, that is a hit,
   * and it ends, unless it can `Pierce`. Says whether it hit.
   */
  hitWithProjectile(projectile: number, unit: UnitId, at?: Point): boolean;
}

/** All of a world at one moment. It holds WebAssembly memory until `dispose()`. */
export interface Snapshot {
  dispose(): void;
}

/**
 * Between calls a world rests in the commands' phase of `tick()`: that tick's periods, expiries, motion and sequences
 * have run, and its rotations have not. So a command here does what a scenario's does at that time.
 *
 * A project that passes a limit, such as 5,000 effects on one unit, stops its world. That call throws, as do steps,
 * commands and questions about units, until a `restore` or `replay`.
 */
export interface World extends Commands {
  /** Replaces all the listeners. They are no part of a snapshot. */
  listen(listeners: Listeners): void;

  /** By default one tick, and none while it is paused. No listener may call it, `restore`, `load`, `reload` or `replay`. */
  step(ticks?: number): void;
  /** Commands still work in a pause. */
  setPaused(paused: boolean): void;
  isPaused(): boolean;

  /** Its passives start at once. */
  addUnit(def?: UnitDef): UnitId;
  /** Without a death: its casts are cancelled and its effects removed. What it applied to others stays. */
  removeUnit(unit: UnitId): void;
  /** A wall like a scenario's. Throws past 256 of them. */
  addWall(from: Point, to: Point): WallId;
  /** Says whether it was still there. Any wall will do; a ring goes whole. */
  removeWall(wall: WallId): boolean;

  /** Equal on every platform within one release, whoever listens. */
  hash(): bigint;
  /** Run errors and warnings so far, each once for its line. */
  diagnostics(): Diagnostic[];
  /** Those that `onCue` has heard start, and that have not ended: what to show after a `restore`. */
  lastingCues(): Cue[];

  snapshot(): Snapshot;
  /** Takes a snapshot of any world of the same loaded project, with its log. Listeners hear nothing of the jump. */
  restore(snapshot: Snapshot): void;

  /** All of the world as bytes, for any process or platform. Listeners are no part of it. */
  save(): Uint8Array;
  /** Becomes the saved world, by name if the files have changed, and says what it could not carry over. Damaged bytes throw. */
  load(bytes: Uint8Array): Loss[];
  /** Goes on under other files. Listeners and ids stay good, but for those whose names have gone; snapshots do not. */
  reload(project: Project): Loss[];

  /** The commands that led here, as versioned text. Needs `keepsLog`. */
  log(): string;
  /**
   * Starts over as the log's world did; `step` then gives its commands as their ticks come. Until the log's last tick
   * no other command is taken. If the world then differs from the log's, that is an error in `diagnostics`.
   */
  replay(log: string): void;
  isReplaying(): boolean;

  /** Frees its WebAssembly memory. Its snapshots stay good. */
  dispose(): void;
}
