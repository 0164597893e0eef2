// Unreal's files, read and written.
