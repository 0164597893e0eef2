# Reports each #include that goes against the layers. A folder of engine/src may use itself and those before it in the
# list below; the public headers, the command and the bindings may use none of them.

BEGIN {
  count = split("core model language trace sim host lab io", layers)
  for (i = 1; i <= count; ++i) rank[layers[i]] = i
  # Libraries and generated headers, by the one layer that may see each.
  owner["yaml-cpp"] = owner["prelude_text.h"] = "language"
  owner["nlohmann"] = "io"
  owner["lua.h"] = owner["lauxlib.h"] = owner["lualib.h"] = "sim"
}

function report(message) {
  printf "%s:%d: error: %s\n", FILENAME, FNR, message
  failed = 1
}

FNR == 1 {
  split(FILENAME, folders, "/")
  layer = FILENAME ~ /^engine\/src\// ? folders[3] : ""
  if (layer != "" && !(layer in rank)) report("not in any layer that scripts/layers.awk lists")
}

/^[ \t]*#[ \t]*include/ {
  split($0, quoted, /["<>]/)
  header = quoted[2]
  split(header, parts, "/")
  used = parts[1]
  if (header ~ /(^|\/)\.\.?\//) report("write " header " from an include root, so that its layer shows")
  else if (used in rank && !(layer in rank)) report(header " is private to the engine")
  else if (used in rank && rank[used] > rank[layer]) report(layer " may not use " used)
  else if (used in owner && owner[used] != layer && !(used == "nlohmann" && FILENAME ~ /^engine\/cli\//)) report("only " owner[used] " may use " header)
}

END { exit failed }
