// A world that is streamed to the sandbox.
GASLAB_MESSAGE(StreamNotAStream, "这不是 GasLab 录像，也不是游戏数据流的开头。请从第一个字节起，完整传递 Stream::take 给出的内容。")
GASLAB_MESSAGE(StreamNotAnEdit, "这些字节不是来自沙盒的修改。请原样传入一条完整的消息。")
GASLAB_MESSAGE(StreamNewer, "它的格式为 {0}，而此版本读取格式 {1}。请使用与游戏同一版本的沙盒。")
GASLAB_MESSAGE(StreamDamaged, "数据流已损坏。请按二进制方式、依顺序写入和发送它的字节。")
GASLAB_MESSAGE(StreamEmpty, "数据流里还没有世界。")
GASLAB_MESSAGE(StreamProjectBroken, "游戏的项目在这里无法加载。请使用与游戏同一版本的沙盒。{0}")
GASLAB_MESSAGE(StreamNeverCalculated, "游戏没有用这些参数计算过它。")
