Lesson:
  Version: 2
  Gaps:
    - Solution: "- Wait: 0.7"
      Start: "- Wait: 0.5"
      Wrong: "- Wait: 0.8"
  en:
    Title: Latency
    Text: |
      Online there are two worlds. The **server** has the real one. A player's **client** shows a copy, and sends the
      server what the player presses. A scenario with a `Network` plays both, and [the arena](#arena) shows them side by
      side, with the messages between.

      **Latency** is how long a message takes, one way. The [ogre] [starts its swing](@1) on the server. One latency later
      [the news reaches](@1.2) the [knight]'s player, who needs 0.25 s to react. He [presses Block](@1.45), and one
      latency after that [the server hears it](@1.65).

      So whatever answers something seen pays the latency twice: a **round trip**. In [Near] the latency is 0.05 s, and he
      blocks in time. In [Far] it is 0.2 s, and the same player [takes the whole blow](knight.HP@1.5).
    Task: |
      The `Wait` of [Smash] is its wind-up. Give it the shortest, in whole tenths of a second, that he can block in [Far]
      too.
    Hint: |
      Add up the news on its way to him, his reaction, and his command on its way back. Then round up.
    Afterword: |
      Of that 0.7 s, the network takes 0.4. Raise the latency with its slider, and the block is late again: a wind-up is
      fair only up to some latency, so choose the highest that you will support. (The task is judged without the slider.)
    Unreal: |
      The server has **authority**, and replicates attributes, tags and effects to clients. A player's ping is the round
      trip. The editor's Network Emulation adds lag and loss; test with it from the first day.

      A client there shows other units as they were a moment ago. The lab's client guesses ahead, and so skips the start
      of a wind-up. The time left to react is the same.
    EX-GAS: |
      Version 1 has no networking: it runs in one world. To play online, you carry its commands or its results across
      yourself.
  zh:
    Title: 延迟
    Text: |
      联网时有两个世界。**服务器**上的是真的；玩家的**客户端**显示一份副本，并把玩家的操作发给服务器。带 `Network` 的场景会把两者都运行起来，[战场](#arena)把它们并排显示，中间是往来的消息。

      **延迟**是一条消息单程所需的时间。[食人魔](ogre)在服务器上[开始挥锤](@1)。过一个延迟，[消息传到](@1.2)[骑士](knight)的玩家那里，他需要 0.25 秒做出反应。他[按下格挡](@1.45)，再过一个延迟，[服务器才收到](@1.65)。

      所以，凡是对所见之事的应对，都要付两次延迟，即一个**往返**。在 [Near] 中延迟是 0.05 秒，他来得及格挡；在 [Far] 中延迟是 0.2 秒，同一位玩家却[结结实实挨了一锤](knight.HP@1.5)。
    Task: |
      [Smash] 的 `Wait` 就是它的前摇。以 0.1 秒为单位，找出能让他在 [Far] 中也来得及格挡的最短前摇。
    Hint: |
      把消息传来的时间、他的反应时间和命令传回去的时间加起来，再向上取整。
    Afterword: |
      这 0.7 秒里，网络占了 0.4 秒。用滑块调高延迟，格挡就又迟了：前摇只在某个延迟以内才公平，这个界限要由你来定。（任务的判定不受滑块影响。）
    Unreal: |
      服务器拥有**权威**（authority），把属性、标签和效果复制给客户端。玩家的 ping 是往返时间。编辑器的 Network Emulation 可以模拟延迟和丢包，从第一天起就该开着它测试。

      那里的客户端显示的是其他单位片刻之前的样子。实验室的客户端则向前推测，所以会跳过前摇的开头。两者留给玩家的反应时间是一样的。
    EX-GAS: |
      1.x 版没有网络功能，只在一个世界里运行。要联网，就得自己传输它的命令或结果。
