// Slips of the keyboard.
GASLAB_MESSAGE(LookAlike, "{0} only looks like {1}. Type {1} here, with the input method set to English. If it is part of a text, put straight quotes around that.")
GASLAB_MESSAGE(OddSpace, "This is a non-breaking or full-width space, which counts as a letter. Type an ordinary space here, or delete it.")
GASLAB_MESSAGE(InvisibleCharacter, "There is an invisible character here, which counts as a letter. Delete it.")
GASLAB_MESSAGE(MissingSpaceAfterDash, "A list's dash needs a space after it.")
GASLAB_MESSAGE(DecimalComma, "A number has no comma in it. Write 0.5 for a half, and 1000 for a thousand.")
GASLAB_MESSAGE(DecimalCommaInList, "This comma separates two numbers. If it is meant to, put a space after it like the others; for a fraction, write a point: 0.5.")
GASLAB_MESSAGE(FirstLineIndented, "The file's first line is indented further than a later one. Start it at the left edge.")
GASLAB_MESSAGE(LookAlikeInTag, "The tag '{0}' has '{1}' in it, which only looks like punctuation or a space. Retype it with the input method set to English, as in [State.A, State.B].")
GASLAB_MESSAGE(MarkdownFence, "This line is Markdown, copied along with the code. Delete it, and the like line at the end.")
GASLAB_MESSAGE(YamlHalfCharacter, "{0} is only half of a character, such as an emoji, and the other half is missing. Type the character itself, or delete this.")
GASLAB_MESSAGE(YamlNoCharacter, "{0} stands for no character. Type the character itself, or delete this.")
GASLAB_MESSAGE(YamlTag, "{0} is a YAML tag, and GasLab has none. Delete it and write the value itself, or put quotes around a text. Files in one folder need no including.")

// Files that are not GasLab's.
GASLAB_MESSAGE(UnityAsset, "{0} is a Unity asset, which GasLab cannot read. Open a GasLab file: one with a section such as Abilities:, or with a skill's field such as MainActions:.")
GASLAB_MESSAGE(ForeignFile, "{0} seems to belong to another tool. Open a GasLab file: one with a section such as Abilities:, or with a skill's field such as MainActions:.")
GASLAB_MESSAGE(UnrecognisedFile, "Nothing in {0} looks like GasLab's. A file starts with a section such as Abilities:, or with a skill's field such as MainActions:.")
GASLAB_MESSAGE(FilePassedOver, "{0} is passed over, as nothing in it looks like GasLab's. If it is meant for GasLab, start it with a section such as Abilities:. If not, keep it outside the project's folder to be rid of this warning.")
