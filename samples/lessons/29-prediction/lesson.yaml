Lesson:
  Version: 2
  Gaps:
    - Solution: "NetExecutionPolicy: LocalPredicted"
      Start: "NetExecutionPolicy: ServerOnly"
    - Solution: |
        NetExecutionPolicy: ServerOnly
        Cost: {MANA: 50}
        MainActions:
          - Damage: 400
      Start: |
        Cost: {MANA: 50}
        MainActions:
          - Damage: 400
      Wrong: |
        Cost: {MANA: 50}
        MainActions:
          - Damage: 300
  en:
    Title: Prediction
    Text: |
      [Bolt] has `NetExecutionPolicy: ServerOnly`. The [mage] [presses its key](@1), and her screen does nothing for
      [a whole round trip](@1.5). It feels broken.

      With `LocalPredicted`, the default, her client **predicts**: it casts at once, pays, and shows the result, while the
      command travels. The server still decides. Mostly it agrees, and the prediction is **confirmed**, so she never feels
      the lag. [The timeline](#timeline) has a lane for her predictions.

      But a client cannot know what others have just done. [Doom] is predicted, and on her screen
      [the troll dies](@3.2). On the server it drinks a [Potion] before her command arrives.
      When that news comes, the client goes back, and plays
      her command again on the true world: [the troll gets up](@3.4).
      The cast is still confirmed, and only its result was wrong.
    Task: |
      A wrong number is soon forgiven, and a wrong death is not. Make [Bolt] answer her key at once, and leave [Doom] to
      the server alone.
    Hint: |
      Each has the policy that the other needs. [Doom] has no such line yet, so add one beside its `Cost`.
    Afterword: |
      Predict what must feel quick and is cheap to take back. Wait for the server where a mistake would be remembered.
      Play this fight from [the arena](#arena) to feel both.
    Unreal: |
      These two policies and two more, but **Unreal does not replay a world**. The client makes a **prediction key** for the activation,
      and marks each side effect with it. When the server answers, the marked effects are removed: its own take their
      place, or nothing does.

      So it predicts less than the lab. It can predict activation, modifiers, tags, cues and montages. It cannot predict
      executions, meta attributes, periodic beats or the removal of an effect. Most games therefore predict the cast and
      its cost, and leave all damage to the server.
    EX-GAS: |
      Version 1 has no prediction, and no policy for where an ability runs.
  zh:
    Title: 预测
    Text: |
      [Bolt] 写着 `NetExecutionPolicy: ServerOnly`。[法师](mage)[按下按键](@1)，屏幕却在[整整一个往返](@1.5)里毫无动静，就像坏了一样。

      换成默认的 `LocalPredicted`，她的客户端就会**预测**：命令还在路上，它就立即施放、支付消耗并显示结果。做决定的仍然是服务器。多数时候服务器会同意，预测得到**确认**，她也就感觉不到延迟。[时间轴](#timeline)上有一行专门显示她的预测。

      但客户端无法知道别人刚刚做了什么。[Doom] 是预测的，在她的屏幕上[巨魔死了](@3.2)；而在服务器上，她的命令还没到，它就喝下了 [Potion]。消息传来后，客户端回退，在真实的世界上重放她的命令：[巨魔又站了起来](@3.4)。这次施放仍然被确认，错的只是它的结果。
    Task: |
      数字错了很快就会被原谅，死错了可不会。让 [Bolt] 立即响应她的按键，并把 [Doom] 完全交给服务器。
    Hint: |
      两者的策略正好该对调。[Doom] 还没有这一行，在它的 `Cost` 旁边加上。
    Afterword: |
      必须手感利落、撤销代价又小的，就预测；出了错会被记住的，就等服务器。从[战场](#arena)上场试玩，体会一下两者的区别。
    Unreal: |
      有这两种策略，另外还有两种，但**虚幻不会重放整个世界**。客户端为这次激活生成一个**预测键**（prediction key），并用它标记每个副作用。服务器答复后，带标记的效果会被移除：要么由服务器的效果接替，要么就此消失。

      所以它能预测的比实验室少。激活、修改器、标签、表现和蒙太奇可以预测；执行计算、元属性、周期的每一跳以及效果的移除都不能。因此多数游戏只预测施放和消耗，伤害全部留给服务器。
    EX-GAS: |
      1.x 版没有预测，也没有规定技能在哪里运行的策略。
