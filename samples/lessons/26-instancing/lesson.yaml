Lesson:
  Version: 2
  Gaps:
    - Solution: |
        UnitVariables:
          Thrown: 0

        Abilities:
          Bomb:
            Icon: bomb
            Instancing: PerExecution
            Variables: {Power: 0}
      Start: |
        Abilities:
          Bomb:
            Icon: bomb
            Variables: {Power: 0, Thrown: 0}
      Wrong: |
        Abilities:
          Bomb:
            Icon: bomb
            Instancing: PerExecution
            Variables: {Power: 0, Thrown: 0}
  en:
    Title: Instancing
    Text: |
      A running ability has state: how far it has got, and its `Variables`. **Instancing** says how many copies of that
      there are.

      By default there is one for each unit, which is `Instancing: PerActor`. Its variables last from cast to cast, so
      [Bomb] can count what has been thrown, and make each bomb stronger than the last. But one copy can do only one thing
      at a time, and [the second throw](sapper.Bomb@1.5) fails while the first fuse burns.

      With `Instancing: PerExecution`, each cast is a fresh copy. Casts can overlap, and each has variables of its own,
      which start anew. What they must share has to live elsewhere: `UnitVariables` is a section of the file, beside
      `Abilities`, whose values each unit keeps. They are declared, read and set just as an ability's are. Move a
      variable there, and do not copy it: an ability's own would hide the unit's.
    Task: |
      Let the [sapper] have three fuses burning at once, and keep her count, so that the bombs do 100, 200 and 300.
    Hint: |
      Give [Bomb] the other instancing, and see every bomb do 100. Then take `Thrown` out of its `Variables`, and write
      `UnitVariables: {Thrown: 0}` at the top of the file. `Power` stays where it is.
    Afterword: |
      Each bomb keeps its own `Power`, and all share `Thrown`. Move `Power` to the unit as well, and the last throw writes
      over the others: all three do 300.
    Unreal: |
      The Instancing Policy: `InstancedPerActor` or `InstancedPerExecution`. Check it on every new ability: the class's
      default has long been per execution, though per actor is the usual advice, and the only one that replicates.
      `NonInstanced` has no state at all, and is deprecated.
    EX-GAS: |
      A unit has one `AbilitySpec` for each ability, so it is always per actor. A second activation gives
      `FailHasActivated`, as it did here.
  zh:
    Title: 实例化
    Text: |
      运行中的技能带有状态：进行到了哪一步，以及它的 `Variables`。**实例化**（instancing）决定这份状态有几份。

      默认是每个单位一份，即 `Instancing: PerActor`。变量会从一次施放保留到下一次，所以 [Bomb] 能数出已经扔了几颗，让每颗炸弹都比上一颗强。但一份状态同时只能做一件事，第一根引信还在烧，[第二次投掷](sapper.Bomb@1.5)就失败了。

      写上 `Instancing: PerExecution`，每次施放都是全新的一份。各次施放可以重叠，各有各的变量，而且都从初始值开始。需要共用的东西就得放到别处：`UnitVariables` 是文件中与 `Abilities` 并列的一节，其中的值由每个单位自己保存，声明、读取和赋值的写法都与技能的变量相同。变量要挪过去，而不是复制过去：技能自己的同名变量会遮住单位的。
    Task: |
      让[工兵](sapper)能同时点着三根引信，并且保留她的计数，使三颗炸弹分别造成 100、200 和 300 点伤害。
    Hint: |
      给 [Bomb] 换一种实例化方式，会看到每颗都只有 100。再把 `Thrown` 从它的 `Variables` 里拿掉，在文件开头写上 `UnitVariables: {Thrown: 0}`。`Power` 留在原处。
    Afterword: |
      每颗炸弹各有自己的 `Power`，又共用同一个 `Thrown`。如果把 `Power` 也挪到单位上，最后一投就会覆盖前面的：三颗都是 300。
    Unreal: |
      对应 Instancing Policy：`InstancedPerActor` 或 `InstancedPerExecution`。每建一个技能都要看一眼：类的默认值长期以来是按执行实例化，而通常推荐的是按 Actor，也只有它支持复制。`NonInstanced` 完全没有状态，已被弃用。
    EX-GAS: |
      单位的每个技能只有一个 `AbilitySpec`，所以总是每个单位一份。再次激活会得到 `FailHasActivated`，与刚才这里的情况一样。
