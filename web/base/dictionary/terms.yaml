# From Unreal's terms, and those of EX-GAS 1.1.8, to ours. A term with no `ours` has nothing in GasLab.
# `Effect › Duration` is a field of a record. tests/web/dictionary.test.ts checks every name of ours.

- en: Units
  zh: 单位
  terms:
    - unreal: [Ability System Component (ASC), UAbilitySystemComponent]
      exgas: [AbilitySystemComponent]
      ours: [Scenario › Units]
      lesson: who-does-what
      en: A unit holds attributes, tags, effects and abilities.
      zh: 单位持有属性、标签、效果和技能。
    - unreal: [Owner Actor, Avatar Actor, FGameplayAbilityActorInfo]
      exgas: [Owner]
      ours: [$SELF]
      en: One unit is both the owner and the avatar.
      zh: 单位既是拥有者也是化身，两者不能分开。
    - unreal: [Ability Set (Lyra)]
      exgas: [AbilitySystemComponentPreset]
      ours: [Presets, EveryUnit]
      en: What a kind of unit starts with.
      zh: 某一类单位的初始配置。
    - unreal: [UAbilitySystemGlobals]
      ours: [Rules]
      en: Settings for the whole project.
      zh: 整个项目的设置。
    - exgas: [GASTimer]
      ours: [Rules › TickRate, $TIME]
      lesson: seeds-and-replay
      en: Time moves in whole ticks.
      zh: 时间按整帧推进。
    - unreal: [FRandomStream]
      ours: [Scenario › Seed, chance, random]
      lesson: seeds-and-replay
      en: Every roll comes from the seed.
      zh: 每次掷骰都由种子决定。

- en: Attributes
  zh: 属性
  terms:
    - unreal: [Attribute Set, UAttributeSet, FGameplayAttribute]
      exgas: [AttributeSet, AttributeBase]
      ours: [AttributeSets]
      lesson: base-and-current
      en: Values are exact millionths here, and floats there.
      zh: 这里的数值是精确的百万分之一，虚幻和 EX-GAS 用的是浮点数。
    - unreal: [FGameplayAttributeData, BaseValue, CurrentValue]
      exgas: [BaseValue, CurrentValue]
      ours: [Attribute › Base, .base]
      lesson: base-and-current
      en: An attribute's name alone reads its current value.
      zh: 只写属性名，读到的是当前值。
    - unreal: [PreAttributeChange, PreAttributeBaseChange]
      exgas: [MinValue, MaxValue, RegisterPreBaseValueChange]
      ours: [Attribute › Min, Attribute › Max, Attribute › KeepRatio]
      en: Bounds only. There is no general hook that rewrites a change.
      zh: 只有上下限。没有能改写任意属性变化的钩子。
    - unreal: [PostAttributeChange, GetGameplayAttributeValueChangeDelegate]
      exgas: [RegisterPostCurrentValueChange, RegisterPostBaseValueChange]
      ours: [Event.Attribute.Changed]
      lesson: meta-attributes
      en: Append the attribute's name.
      zh: 在后面接上属性名。
    - unreal: [Meta Attribute, PostGameplayEffectExecute]
      ours: [Damage, Heal, DamageTypes, Effect › Shield]
      lesson: meta-attributes
      en: The damage pipeline is built in. For one of your own, use a plain attribute and a trigger.
      zh: 伤害管线是内置的。想自己搭一条，就用普通属性加触发器。
    - unreal: [PreGameplayEffectExecute]
      ours: [Event.Damage.Taking, Event.Heal.Taking, SetAmount]
      en: For damage and healing only.
      zh: 只适用于伤害和治疗。
    - unreal: [Derived Attribute]
      ours: [Attribute › Formula]
      lesson: snapshot-or-track
      en: In Unreal it is an infinite effect whose modifiers track other attributes.
      zh: 在虚幻中，它是一个修改器追踪其他属性的无限效果。
    - unreal: [FAggregator]
      exgas: [AttributeAggregator]
      ours: [Rules › Aggregation]
      lesson: combining-modifiers
      en: "`Standard` is nearest to Unreal, `Summed` to its older versions, and `Sequential` to EX-GAS."
      zh: "`Standard` 最接近虚幻，`Summed` 最接近它的旧版本，`Sequential` 最接近 EX-GAS。"
    - unreal: [FAggregatorEvaluateMetaData, MostNegativeMod_AllPositiveMods]
      exgas: [CalculateMode, MinValueOnly, MaxValueOnly]
      ours: [Modifier › Group, Modifier › GroupKeeps]
      en: One modifier of a group counts. Here the modifiers say so, and not the attribute.
      zh: 一组修改器中只有一个生效。这里由修改器来指定，而不是属性。
    - exgas: [SupportedOperation]
      en: Every attribute takes every operation.
      zh: 任何属性都接受任何运算。

- en: Tags
  zh: 标签
  terms:
    - unreal: [Gameplay Tag, FGameplayTag, DefaultGameplayTags.ini]
      exgas: [GameplayTag, GTagLib]
      ours: [Tags]
      lesson: tags
      en: Declaring them is optional. `gaslab import` reads Unreal's file.
      zh: 标签可以不声明。`gaslab import` 能读取虚幻的标签文件。
    - unreal: [FGameplayTagContainer, HasMatchingGameplayTag, GetTagCount]
      exgas: [GameplayTagSet, GameplayTagAggregator, HasTag]
      ours: [.hasTag, .tagCount]
      lesson: tags
      en: A container is a plain list.
      zh: 标签容器就是普通的列表。
    - unreal: [FGameplayTagQuery, FGameplayTagRequirements]
      exgas: [HasAllTags, HasAnyTags]
      ours: [Tag query › All, Tag query › Any, Tag query › None]
      en: A query may stand wherever tags are tested, and may hold other queries.
      zh: 凡是检查标签的地方都可以写查询，查询还可以嵌套。
    - unreal: [HasTagExact, MatchesTagExact]
      ours: [.hasExactTag, Tag query › Exact]
      en: The tag itself, and not those under it.
      zh: 只匹配标签本身，不含它下面的标签。
    - unreal: [Loose Gameplay Tag, AddLooseGameplayTag]
      exgas: [Fixed Tag, AddFixedTag, RemoveFixedTag]
      ours: [Unit › Tags, Command › AddTag, Command › RemoveTag]
      lesson: tags
      en: A unit's own tags, which no effect grants.
      zh: 单位自己的标签，不由任何效果授予。
    - unreal: [RegisterGameplayTagEvent]
      ours: [Event.Tag.Added, Event.Tag.Removed]
      en: Append the tag's name.
      zh: 在后面接上标签名。

- en: Effects
  zh: 效果
  terms:
    - unreal: [Gameplay Effect (GE), UGameplayEffect]
      exgas: [GameplayEffect, GameplayEffectAsset]
      ours: [Effects, Effect › Extends]
      lesson: who-does-what
      en: "`Extends` does the work of a child Blueprint."
      zh: "`Extends` 相当于子蓝图。"
    - unreal: [Gameplay Effect Component, UGameplayEffectComponent]
      en: What the built-in components do, an effect's own fields do. You cannot add a kind.
      zh: 内置组件的功能都由效果自己的字段承担。不能添加新的种类。
    - unreal: [Duration Policy, Instant, Has Duration, Infinite]
      exgas: [DurationPolicy]
      ours: [Effect › Duration, Effect › DurationPolicy]
      lesson: durations
      en: With no `Duration`, it is instant.
      zh: 不写 `Duration` 就是即时效果。
    - unreal: [ApplyGameplayEffectToTarget, ApplyGameplayEffectSpecToSelf]
      exgas: [ApplyGameplayEffectTo, ApplyGameplayEffectToSelf]
      ours: [ApplyEffect]
      lesson: who-does-what
      en: It goes to the target, unless it names another.
      zh: 默认施加给目标，除非另行指定。
    - unreal: [RemoveActiveGameplayEffect, RemoveActiveEffectsWithGrantedTags]
      exgas: [RemoveGameplayEffect, RemoveGameplayEffectWithAnyTags]
      ours: [RemoveEffect]
      en: By name, by tag or by source.
      zh: 可以按名字、标签或来源移除。
    - unreal: [FActiveGameplayEffect, FActiveGameplayEffectsContainer]
      exgas: [GameplayEffectContainer]
      ours: [.instances, .stacks, .remaining]
      lesson: stacking
      en: An effect that is on a unit is an instance.
      zh: 已经在单位身上的效果叫作实例。
    - unreal: [FActiveGameplayEffectHandle]
      en: No value names one instance. Pick instances by effect, tag or source, or end one with its cast by `UntilEnd`.
      zh: 没有指向单个实例的值。请按效果、标签或来源选择实例，或用 `UntilEnd` 让它随施放一起结束。
    - unreal: [Effect Spec, FGameplayEffectSpec, MakeOutgoingSpec]
      exgas: [GameplayEffectSpec, CreateSpec]
      ours: [PrepareEffect]
      lesson: specs-and-context
      en: An effect with its source, level and snapshots filled in, to be applied later.
      zh: 已经填好来源、等级和快照的效果，留待之后施加。
    - unreal: [Effect Context, FGameplayEffectContext, Instigator, Effect Causer]
      exgas: [Source]
      ours: [$SPEC, .source, .ability, .causer, .origin]
      lesson: specs-and-context
      en: Where a spec came from. It has no hit result, and cannot be extended.
      zh: Spec 的来历。其中没有命中结果，也不能扩展。
    - unreal: [DynamicGrantedTags, DynamicAssetTags]
      en: An effect's tags are fixed. Make a variant with `Extends`.
      zh: 效果的标签是固定的。请用 `Extends` 做一个变体。
    - unreal: [SetDuration, SetStackCount]
      exgas: [SetDuration]
      ours: [ApplyEffect › EffectDuration, ApplyEffect › Stacks, Stacking › StacksAtOnce, ExtendEffect]
      en: The last changes an instance that is already there.
      zh: 最后一个用来修改已经存在的实例。
    - unreal: [SetActiveGameplayEffectLevel]
      exgas: [SetLevel]
      ours: [SetLevel › Effect]
      en: Its held modifiers follow the new level.
      zh: 它持有的修改器会随新的等级变化。
    - unreal: [OutgoingDuration, IncomingDuration]
      ours: [Rules › DurationScales]
      en: What shortens or lengthens effects as they land.
      zh: 在效果施加时缩短或延长它。
    - unreal: [Period, bExecutePeriodicEffectOnApplication]
      exgas: [Period, PeriodExecution]
      ours: [Effect › Period, Effect › ExecuteOnApply, Effect › PeriodExecution]
      lesson: periods
      en: The beat on application is on by default in Unreal, and off here.
      zh: 施加时的那一跳在虚幻中默认开启，在这里默认关闭。
    - unreal: [PeriodicInhibitionPolicy]
      ours: [Effect › PeriodInhibitionPolicy]
      en: The same three choices.
      zh: 同样的三个选项。
    - unreal: [Asset Tags, Granted Tags, UTargetTagsGameplayEffectComponent]
      exgas: [AssetTags, GrantedTags, Dynamic Tag]
      ours: [Effect › AssetTags, Effect › GrantedTags]
      lesson: tags
      en: What it is, and what its holder has.
      zh: 前者说明它是什么，后者是持有者获得的标签。
    - unreal: [Application Tag Requirements]
      exgas: [ApplicationRequiredTags, ApplicationImmunityTags]
      ours: [Effect › ApplicationRequiredTags, Effect › ApplicationImmunityTags]
      lesson: immunity-and-cleansing
      en: Tested once, as it lands.
      zh: 只在施加时检查一次。
    - unreal: [Ongoing Tag Requirements, Inhibited]
      exgas: [OngoingRequiredTags, Activate, Deactivate]
      ours: [Effect › OngoingRequiredTags, Effect › OngoingBlockedTags]
      lesson: applied-is-not-active
      en: An inactive effect ages here and in Unreal. In EX-GAS it does not, and starts its duration again.
      zh: 未激活的效果在这里和虚幻中都照常计时。在 EX-GAS 中则不计时，重新激活后从头算起。
    - unreal: [Removal Tag Requirements]
      ours: [Effect › RemovalTags]
      lesson: applied-is-not-active
      en: They remove it for good.
      zh: 满足时效果被彻底移除。
    - unreal: [Remove Gameplay Effects with Tags, URemoveOtherGameplayEffectComponent]
      exgas: [RemoveGameplayEffectsWithTags]
      ours: [Effect › RemoveEffectsWithTags]
      lesson: immunity-and-cleansing
      en: A cleanse.
      zh: 即净化。
    - unreal: [Granted Application Immunity, UImmunityGameplayEffectComponent, FGameplayEffectQuery]
      ours: [Effect › GrantsImmunityTo, Event.Effect.Refused]
      lesson: immunity-and-cleansing
      en: It tests the incoming effect's tags, and nothing else about it.
      zh: 只检查来袭效果的标签，不看别的。
    - unreal: [Chance to Apply, Custom Application Requirement]
      ours: [Effect › Chance, Effect › Condition]
      en: Any expression may decide.
      zh: 可以用任何表达式来决定。
    - unreal: [Conditional Gameplay Effects, UAdditionalEffectsGameplayEffectComponent]
      ours: [Effect › OnExecute, Effect › OnAdd, Effect › OnExpire, Effect › OnRemove]
      en: Apply the further effects from these.
      zh: 在这些字段里施加后续效果。
    - unreal: [Granted Abilities, Removal Policy, UAbilitiesGameplayEffectComponent]
      exgas: [GrantedAbilityFromEffect, ActivationPolicy, DeactivationPolicy, RemovePolicy]
      ours: [Effect › GrantedAbilities, Granted ability › RemovePolicy, Granted ability › OnlyWhileActive]
      lesson: events-and-granted-abilities
      en: The policies have the names that EX-GAS gives them. With the last, an inactive effect's ability cannot be cast.
      zh: 各项策略沿用 EX-GAS 的名字。写上最后一项，效果未激活时它授予的技能就不能施放。
    - unreal: [UBlockAbilityTagsGameplayEffectComponent]
      ours: [Rules › BlockingTags]
      en: The effect grants a tag, and a rule says which abilities that bars.
      zh: 效果授予一个标签，再由规则指明它禁止哪些技能。
    - unreal: [OnActiveGameplayEffectAddedDelegateToSelf, OnAnyGameplayEffectRemovedDelegate]
      ours: [Event.Effect.Applied, Event.Effect.Removed]
      en: Hear them with a trigger.
      zh: 用触发器监听。
    - unreal: [UGameplayEffectUIData]
      ours: [Effect › Description, Effect › Icon, Effect › Color]
      en: Every definition has these.
      zh: 每种定义都有这些字段。

- en: Modifiers and magnitudes
  zh: 修改器与数值
  terms:
    - unreal: [Modifier, FGameplayModifierInfo]
      exgas: [GameplayEffectModifier]
      ours: [Effect › Modifiers, Effect › AddAttributes]
      lesson: base-and-current
      en: The second is a short form of the first.
      zh: 后者是前者的简写。
    - unreal: [AddBase, Additive, AddFinal]
      exgas: [Add, Minus]
      ours: ["Modifier › Operation: AddBase", "Modifier › Operation: Add", "Modifier › Operation: AddFinal"]
      lesson: channels
      en: For `Minus`, add a negative number.
      zh: "`Minus` 写成加一个负数。"
    - unreal: [MultiplyAdditive, Multiplicitive, DivideAdditive, Division]
      ours: ["Modifier › Operation: MultiplyAdditive", "Modifier › Operation: DivideAdditive"]
      lesson: channels
      en: Two of × 1.5 make × 2. Older versions of Unreal call these Multiply and Divide; ours of those names compound.
      zh: 两个 × 1.5 得到 × 2。旧版虚幻把它们叫作 Multiply 和 Divide，而这里同名的运算是连乘、连除。
    - unreal: [MultiplyCompound]
      exgas: [Multiply, Divide]
      ours: ["Modifier › Operation: MultiplyCompound", "Modifier › Operation: Multiply", "Modifier › Operation: Divide"]
      lesson: combining-modifiers
      en: Two of × 1.5 make × 2.25.
      zh: 两个 × 1.5 得到 × 2.25。
    - unreal: [Override]
      exgas: [Override]
      ours: ["Modifier › Operation: Override"]
      lesson: combining-modifiers
      en: Of two, the latest wins here and in EX-GAS. Unreal's code takes the first in its list.
      zh: 有两个时，这里和 EX-GAS 取最新的，虚幻的代码取列表中的第一个。
    - unreal: [Evaluation Channel, EGameplayModEvaluationChannel]
      ours: [Modifier › Channel]
      lesson: channels
      en: Each starts from the result of the one before.
      zh: 每个通道都以前一个通道的结果为起点。
    - unreal: [SourceTags, TargetTags]
      ours: [Modifier › Condition]
      en: It always asks about the effect's own source and holder, and never about whoever reads the attribute.
      zh: 它只针对效果自己的来源和持有者，与谁在读取该属性无关。
    - unreal: [Scalable Float, FScalableFloat, Curve Table, UCurveTable]
      ours: [Tables, Magnitude › Curve, Magnitude › SteppedCurve, Magnitude › CubicCurve]
      lesson: set-by-caller
      en: A list in place of a number goes by level too. `gaslab import` reads a curve table.
      zh: 用列表代替数字，同样会按等级取值。`gaslab import` 能读取曲线表。
    - exgas: [ScalableFloatModCalculation]
      ours: [Magnitude › ScalableFloat]
      lesson: set-by-caller
      en: A magnitude × k + b. It is not Unreal's Scalable Float.
      zh: 数值 × k + b。它不是虚幻的 Scalable Float。
    - unreal: [Attribute Based, FAttributeBasedFloat]
      exgas: [AttributeBasedModCalculation]
      ours: [Magnitude › AttributeBased, $SOURCE, $TARGET]
      lesson: snapshot-or-track
      en: Any expression may read an attribute of either unit.
      zh: 任何表达式都可以读取双方的属性。
    - unreal: [SourceTagFilter, TargetTagFilter, AttributeMagnitudeEvaluatedUpToChannel]
      en: An expression cannot read an attribute with only some of its modifiers.
      zh: 表达式不能只带着一部分修改器去读取属性。
    - unreal: [Attribute Capture, bSnapshot]
      exgas: [captureType, Track, SnapShot]
      ours: [snapshot]
      lesson: snapshot-or-track
      en: Nothing is declared. Whatever is not a snapshot is tracked.
      zh: 不需要事先声明。不是快照的值都会被追踪。
    - unreal: [Set By Caller, SetSetByCallerMagnitude]
      exgas: [SetByCallerFromNameModCalculation, SetByCallerFromTagModCalculation, RegisterValue]
      ours: [ApplyEffect › SetByCaller, setByCaller]
      lesson: set-by-caller
      en: A value that whoever applies the effect hands over.
      zh: 由施加效果的一方传入的数值。
    - unreal: [Modifier Magnitude Calculation (MMC), UGameplayModMagnitudeCalculation, Custom Calculation Class]
      exgas: [ModifierMagnitudeCalculation]
      ours: [Calculations]
      lesson: magnitude-calculations
      en: A formula or Lua that gives one number.
      zh: 给出一个数的公式或 Lua。
    - unreal: [Execution Calculation (ExecCalc), UGameplayEffectExecutionCalculation]
      ours: [Effect › OnExecute, Effect › OnPeriod, ModifyAttribute, RunScript]
      lesson: execution-calculations
      en: Actions that read both units, and change several things.
      zh: 读取双方数值并改变多样东西的动作。
    - unreal: [Calculation Modifiers, Scoped Modifiers]
      en: Nothing modifies an attribute for one calculation alone. Add the number in the formula, or pass it with `SetByCaller`.
      zh: 不能只为某一次计算修改属性。请把数值写进公式，或用 `SetByCaller` 传入。

- en: Stacking
  zh: 堆叠
  terms:
    - unreal: [StackingType, AggregateBySource, AggregateByTarget, StackLimitCount]
      exgas: [stackingType, limitCount]
      ours: [Stacking › Type, Stacking › LimitCount]
      lesson: stacking
      en: The types have the same names.
      zh: 各类型的名字相同。
    - exgas: [stackingCodeName]
      ours: [Stacking › CodeName]
      lesson: stacking
      en: Needed only for different effects to share a stack.
      zh: 只有不同效果要共用堆叠时才需要。
    - unreal: [bFactorInStackCount]
      exgas: [StackModCalculation, AttrBasedWithStackModCalculation]
      ours: [Effect › ScaleWithStacks, $STACKS]
      lesson: stacking
      en: Modifiers scale with the count by default, here and in Unreal. In EX-GAS they do not.
      zh: 在这里和虚幻中，修改器默认随层数放大；在 EX-GAS 中不会。
    - unreal: [StackDurationRefreshPolicy]
      exgas: [durationRefreshPolicy]
      ours: [Stacking › DurationRefreshPolicy]
      lesson: stacking
      en: What a new stack does to the time left.
      zh: 新的一层如何影响剩余时间。
    - unreal: [StackPeriodResetPolicy]
      exgas: [periodResetPolicy]
      ours: [Stacking › PeriodResetPolicy]
      lesson: stacking
      en: By default Unreal restarts the period, and beats again. GasLab keeps the rhythm.
      zh: 虚幻默认让周期重新开始，并且再跳一次；GasLab 保持原有节奏。
    - unreal: [StackExpirationPolicy]
      exgas: [expirationPolicy]
      ours: [Stacking › ExpirationPolicy]
      lesson: overflow-and-expiry
      en: Their three choices, and `Independent` besides.
      zh: 有它们的三个选项，另外还有 `Independent`。
    - unreal: [OverflowEffects, bDenyOverflowApplication, bClearStackOnOverflow]
      exgas: [overflowEffects, denyOverflowApplication, clearStackOnOverflow]
      ours: [Stacking › OverflowEffects, Stacking › DenyOverflowApplication, Stacking › ClearStackOnOverflow]
      lesson: overflow-and-expiry
      en: What an application to a full stack does.
      zh: 向已满的堆叠再次施加时会怎样。

- en: Abilities
  zh: 技能
  terms:
    - unreal: [Gameplay Ability (GA), UGameplayAbility, ActivateAbility]
      exgas: [AbilityAsset, AbstractAbility, ActivateAbility]
      ours: [Abilities, Ability › MainActions]
      lesson: who-does-what
      en: Its logic is a list of actions. One activation is a cast.
      zh: 技能的逻辑是一串动作。激活一次叫作一次施放。
    - unreal: [FGameplayAbilitySpec, GiveAbility, ClearAbility]
      exgas: [AbilitySpec, AbilityContainer, GrantAbility, RemoveAbility]
      ours: [Unit › Abilities, GrantAbility, RemoveAbility, SetLevel]
      en: A unit has an ability once, at the highest level of its grants.
      zh: 一个单位的同一技能只有一份，等级取各次授予中最高的。
    - unreal: [TryActivateAbility]
      exgas: [TryActivateAbility, AbilityActivateResult]
      ours: [Command › Cast, Command › Result, ActivateAbility]
      lesson: cost-and-cooldown
      en: The results have the names that EX-GAS gives them.
      zh: 各种结果沿用 EX-GAS 的名字。
    - unreal: [CanActivateAbility]
      exgas: [CanActivate]
      ours: [Ability › Condition, Ability › Range]
      en: Tested besides tags, cost and cooldown.
      zh: 在标签、消耗和冷却之外另行检查。
    - unreal: [Cost Gameplay Effect, Cooldown Gameplay Effect]
      exgas: [Cost, Cooldown, CooldownTime]
      ours: [Ability › Cost, Ability › Cooldown, Ability › CooldownTime]
      lesson: cost-and-cooldown
      en: Each is an effect, or plain numbers.
      zh: 两者都可以是效果，也可以直接写数字。
    - unreal: [CommitAbility]
      exgas: [DoCost, ApplyCostAndCoolDown]
      ours: [Ability › Commit, CommitAbility]
      lesson: cost-and-cooldown
      en: By default a cast commits by itself as it starts. In Unreal and EX-GAS, you must call it.
      zh: 默认情况下，施放一开始就自动提交。在虚幻和 EX-GAS 中则必须自己调用。
    - unreal: [EndAbility, CancelAbility, OnEndAbility]
      exgas: [TryEndAbility, TryCancelAbility]
      ours: [EndAbility, CancelAbility, Ability › ManualEnd, Ability › OnEnd, Ability › OnCancel]
      lesson: cancel-and-block
      en: A cast ends by itself after its last action. In Unreal it runs until it is ended, as with `ManualEnd`.
      zh: 施放在最后一个动作之后自动结束。在虚幻中它会一直运行到被结束为止，相当于 `ManualEnd`。
    - unreal: [Ability Tags, Cancel Abilities with Tag, Block Abilities with Tag]
      exgas: [AssetTag, CancelAbilitiesWithTags, BlockAbilitiesWithTags]
      ours: [Ability › AssetTags, Ability › CancelAbilityWithTags, Ability › BlockAbilityWithTags]
      lesson: cancel-and-block
      en: How abilities get out of each other's way.
      zh: 技能之间靠它们互相避让。
    - unreal: [Activation Owned Tags, Activation Required Tags, Activation Blocked Tags]
      exgas: [ActivationOwnedTag, ActivationRequiredTags, ActivationBlockedTags]
      ours: [Ability › ActivationOwnedTags, Ability › ActivationRequiredTags, Ability › ActivationBlockedTags]
      en: Tags of the owner.
      zh: 针对技能拥有者的标签。
    - unreal: [Target Required Tags, Target Blocked Tags, Source Required Tags, Source Blocked Tags]
      ours: [Ability › TargetRequiredTags, Ability › TargetBlockedTags]
      en: Unreal tests these only when an event starts the ability. Here the target's are tested on every cast, and an ability has none for a source.
      zh: 虚幻只在由事件启动技能时检查它们。这里每次施放都检查目标的标签，技能没有针对来源的字段。
    - unreal: [Instancing Policy, InstancedPerActor, InstancedPerExecution]
      ours: [Ability › Instancing]
      lesson: instancing
      en: Whether casts share one set of variables, or each has its own and may overlap.
      zh: 决定各次施放是共用一套变量，还是各有一套并且可以同时进行。
    - unreal: [NonInstanced]
      en: It saves memory, by giving up state. Unreal has deprecated it.
      zh: 它以放弃状态来节省内存。虚幻已将其弃用。
    - unreal: [bRetriggerInstancedAbility]
      en: No one switch. Make it `PerExecution`, and name its own asset tag in `CancelAbilityWithTags`.
      zh: 没有单独的开关。把它设为 `PerExecution`，再在 `CancelAbilityWithTags` 里写上它自己的资产标签。
    - unreal: [Passive Ability, OnAvatarSet]
      ours: [Ability › Passive]
      lesson: events-and-granted-abilities
      en: It is cast when it is granted.
      zh: 被授予时即自动施放。
    - unreal: [Ability Triggers, FAbilityTriggerData, ActivateAbilityFromEvent]
      ours: [Ability › ActivatedBy]
      lesson: tasks-and-input
      en: An event starts the ability. Our `Triggers` are another thing, and listen while it is active.
      zh: 由事件启动技能。这里的 `Triggers` 是另一回事，它在技能激活期间监听。
    - unreal: [Gameplay Event, SendGameplayEventToActor, FGameplayEventData]
      ours: [SendEvent, $OTHER, $AMOUNT, $EVENT]
      lesson: events-and-granted-abilities
      en: An event is named by a tag, and has another party and an amount.
      zh: 事件以标签命名，带有另一方和一个数值。
    - unreal: [Input ID, AbilityLocalInputPressed, AbilityLocalInputReleased]
      ours: [Command › Cast, Command › Release]
      lesson: tasks-and-input
      en: A script's commands are the key going down and coming up. A project binds no keys.
      zh: 脚本里的这两条命令就是按下和松开。项目本身不绑定按键。

- en: Tasks and targets
  zh: 任务与目标
  terms:
    - unreal: [Ability Task, UAbilityTask, WaitDelay]
      ours: [Wait, StartSubActions]
      lesson: tasks-and-input
      en: A task is an action that waits. For two at once, start a second sequence.
      zh: 任务就是会等待的动作。要同时进行两个，就再启动一个序列。
    - unreal: [WaitGameplayEvent, WaitGameplayTagAdded, WaitGameplayTagRemoved, WaitAttributeChange]
      ours: [WaitEvent, WaitUntil, Ability › Triggers]
      lesson: tasks-and-input
      en: Wait for one event or a condition, or answer every event.
      zh: 等待一个事件或一个条件，或者响应每一次事件。
    - unreal: [WaitInputRelease, WaitInputPress]
      ours: [Event.Input.Released, Event.Ability.Recast, Ability › Recastable]
      lesson: tasks-and-input
      en: Wait for these with `WaitEvent`.
      zh: 用 `WaitEvent` 等待这些事件。
    - unreal: [PlayMontageAndWait, Anim Notify]
      exgas: [TimelineAbility, TimelineAbilityAsset]
      ours: [Ability › Timeline, PlayAnim]
      lesson: sequences-and-timelines
      en: An animation is only a cue, and never times the rules. A timeline does.
      zh: 动画只是表现，从不决定规则的时机；那是时间线的事。
    - exgas: [InstantAbilityTask, OngoingAbilityTask]
      ours: [Track › InstantTask, Track › OngoingTask]
      lesson: sequences-and-timelines
      en: Actions at one frame, or over a stretch.
      zh: 在某一帧或某一段内执行的动作。
    - exgas: [Release Effect track, Buff track, Instant Cue track, Durational Cue track]
      ours: [Track › ReleaseEffect, Track › Buff, Track › InstantCue, Track › DurationalCue]
      lesson: sequences-and-timelines
      en: The other four kinds of track.
      zh: 其余四种轨道。
    - unreal: [ApplyRootMotionConstantForce, ApplyRootMotionMoveToForce]
      ours: [Move]
      en: On a flat plane, with no physics.
      zh: 在平面上进行，没有物理。
    - unreal: [SpawnActor]
      ours: [CreateProjectile, CreateArea, Summon, CreateWall]
      lesson: targets-and-projectiles
      en: The four things that an ability can put into the world.
      zh: 技能可以放进世界的四样东西。
    - unreal: [Target Data, FGameplayAbilityTargetData]
      ours: [$TARGET, $POINT, $SKILL_TARGET]
      lesson: targets-and-projectiles
      en: A unit, a place or a group.
      zh: 一个单位、一个位置或一组单位。
    - unreal: [Target Actor, AGameplayAbilityTargetActor, WaitTargetData]
      exgas: [TargetCatcher, CatchSelf, CatchTarget, CatchAreaBox2D, CatchAreaCircle2D]
      ours: [Ability › Targeting, FindSkillTarget, ReleaseEffect › Catcher]
      lesson: targets-and-projectiles
      en: A cast is aimed as it starts, and a search takes no time. Nothing waits for a confirmation.
      zh: 施放开始时就已瞄准，搜索也不花时间。没有等待确认这一步。

- en: Cues
  zh: 表现
  terms:
    - unreal: [Gameplay Cue, GameplayCueNotify_Static, ExecuteGameplayCue]
      exgas: [GameplayCueInstant, CueOnExecute]
      ours: [Cues, PlayCue, Effect › CueOnExecute]
      lesson: cues
      en: A cue is a name, and needs no tag.
      zh: 表现只是一个名字，不需要标签。
    - unreal: [GameplayCueNotify_Actor, OnActive, WhileActive, Removed]
      exgas: [GameplayCueDurational, CueOnAdd, CueOnRemove, CueOnActivate, CueOnDeactivate]
      ours: [Effect › CueDurational, Effect › CueOnAdd, Effect › CueOnRemove, Effect › CueOnActivate, Effect › CueOnDeactivate]
      lesson: cues
      en: Cues that last, or mark an effect's coming and going.
      zh: 持续的表现，或标示效果来去的表现。
    - unreal: [FGameplayCueParameters]
      exgas: [GameplayCueParameters]
      ours: [PlayCue › Parameters]
      en: Free values for whoever presents it.
      zh: 交给表现层的任意数值。
    - unreal: [UGameplayCueManager]
      en: GasLab loads and plays no assets. A game listens for cues, and does that.
      zh: GasLab 不加载也不播放资源。游戏监听表现，再自行处理。

- en: The network
  zh: 网络
  terms:
    - unreal: [Authority, Autonomous Proxy]
      ours: [Network › Client, Expectation › On]
      lesson: latency
      en: The lab has a server, and the client of one unit.
      zh: 实验室里有一台服务器，以及一个单位的客户端。
    - unreal: [Network Emulation, PktLag, PktLagVariance, PktLoss]
      ours: [Network › Latency, Network › Jitter, Network › Loss]
      lesson: latency
      en: Latency is one way, in seconds.
      zh: 延迟是单程的，以秒计。
    - unreal: [Net Execution Policy, Local Predicted, Server Only]
      ours: [Ability › NetExecutionPolicy]
      lesson: prediction
      en: Whether the client acts at once, or waits for the server.
      zh: 决定客户端是立即行动，还是等待服务器。
    - unreal: [Local Only, Server Initiated, Net Security Policy]
      en: Every cast runs on the server, which hears every command of the client.
      zh: 每次施放都在服务器上运行，服务器也会听取客户端的每条命令。
    - unreal: [Prediction Key, FPredictionKey, ClientActivateAbilityFailed]
      ours: [Command › Prediction]
      lesson: prediction
      en: Unreal takes back the side effects that carry a key. The lab's client rewinds its whole world, and plays its unanswered commands again.
      zh: 虚幻撤销带有某个键的副作用。实验室的客户端则回退整个世界，再重放尚未得到答复的命令。
    - unreal: [Scoped Prediction Window, FScopedPredictionWindow, WaitNetSync]
      lesson: a-misprediction
      en: The lab predicts a whole cast, waits and all. Unreal needs a new key after each wait.
      zh: 实验室预测整次施放，包括其中的等待。虚幻在每次等待之后都需要新的键。
    - unreal: [Replication Mode, Simulated Proxy, OnRep]
      en: The lab has no other clients, and tells its one client everything. It is for study, and is no netcode for a game.
      zh: 实验室没有其他客户端，并且把一切都告诉唯一的客户端。它用于学习，不是给游戏用的网络代码。

- en: Tools
  zh: 工具
  terms:
    - unreal: [showdebug abilitysystem, Gameplay Debugger]
      exgas: [GAS Watcher]
      ours: [gaslab explain]
      lesson: a-broken-hero
      en: In the sandbox, the watcher and Why? do this.
      zh: 在沙盒里，这是监视器和“为什么？”的工作。
    - unreal: [Native Gameplay Tags]
      exgas: [GTagLib, GAttrLib, GAbilityLib]
      ours: [gaslab generate]
      en: Constants for a project's names, for a game's code.
      zh: 为项目中的名字生成常量，供游戏代码使用。
