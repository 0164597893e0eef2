// Slips of the keyboard.
GASLAB_MESSAGE(LookAlike, "{0} 只是看起来像 {1}。请把输入法切换到英文，在这里输入 {1}。如果它是文本的一部分，请用英文引号把文本括起来。")
GASLAB_MESSAGE(OddSpace, "这是不换行空格或全角空格，会被当作字母。请改成普通空格，或者删掉它。")
GASLAB_MESSAGE(InvisibleCharacter, "这里有一个不可见字符，会被当作字母。请删掉它。")
GASLAB_MESSAGE(MissingSpaceAfterDash, "列表的短横线后面需要一个空格。")
GASLAB_MESSAGE(DecimalComma, "数字里不能有逗号。一半写作 0.5，一千写作 1000。")
GASLAB_MESSAGE(DecimalCommaInList, "这个逗号分隔了两个数。如果本意如此，请像其他逗号一样在后面加空格；如果是小数，请用小数点：0.5。")
GASLAB_MESSAGE(FirstLineIndented, "文件第一行的缩进比后面的行更深。请让它顶格开始。")
GASLAB_MESSAGE(LookAlikeInTag, "标签 '{0}' 里的 '{1}' 只是看起来像英文标点或空格。请把输入法切换到英文后重新输入，例如 [State.A, State.B]。")
GASLAB_MESSAGE(MarkdownFence, "这一行是随代码一起复制来的 Markdown 标记。请删掉它，以及末尾类似的那一行。")
GASLAB_MESSAGE(YamlHalfCharacter, "{0} 只是一个字符（例如表情符号）的一半，缺少另一半。请直接输入这个字符，或者删掉它。")
GASLAB_MESSAGE(YamlNoCharacter, "{0} 不代表任何字符。请直接输入想要的字符，或者删掉它。")
GASLAB_MESSAGE(YamlTag, "{0} 是 YAML 的类型标记，GasLab 不使用这种标记。请删掉它并直接写出值；如果是文本，请加上引号。同一文件夹里的文件不需要引入。")

// Files that are not GasLab's.
GASLAB_MESSAGE(UnityAsset, "{0} 是 Unity 资源文件，GasLab 无法读取。请打开 GasLab 文件：其中应有 Abilities: 这样的部分，或 MainActions: 这样的技能字段。")
GASLAB_MESSAGE(ForeignFile, "{0} 看起来属于其他工具。请打开 GasLab 文件：其中应有 Abilities: 这样的部分，或 MainActions: 这样的技能字段。")
GASLAB_MESSAGE(UnrecognisedFile, "{0} 中没有任何内容像是 GasLab 的。文件应以 Abilities: 这样的部分开头，或以 MainActions: 这样的技能字段开头。")
GASLAB_MESSAGE(FilePassedOver, "已跳过 {0}，因为其中没有任何内容像是 GasLab 的。如果它是写给 GasLab 的，请以 Abilities: 这样的部分开头；如果不是，把它移出项目文件夹即可消除此警告。")
