# The reference page is what the schema says today, every link leads somewhere, and every YAML example is a whole project file.
is_current() { build/native/gaslab reference | diff -u docs/reference.md -; }

# Writes each YAML block to a file named after its page and first line, which as a skill file's name is legal too.
# A block that opens with `csv NAME` becomes the file NAME beside them, for any page's `Tables`.
extract_examples() {
  awk -v folder="$1" '
    FNR == 1 { example = "" }
    example != "" && /^ *```/ { close(example); example = ""; next }
    example != "" { print substr($0, indent) >example }
    /^ *```+csv +[^ \/]+$/ {
      indent = index($0, "`")
      example = folder "/" $NF
      printf "" >example
    }
    /^ *```+ *[Yy][Aa]?[Mm][Ll]/ {
      indent = index($0, "`")
      page = FILENAME
      gsub(/[^A-Za-z0-9]/, "_", page)
      example = folder "/" page "_" FNR ".yaml"
      printf "" >example
    }' "${@:2}"
}

# An example that states expectations must meet them.
is_sound() { loads_cleanly "$1" && { ! grep -qE 'Expect:|Balance:' "$1" || build/native/gaslab test "$1" | sed '/^pass /d; $d'; }; }

build_native
check 'docs/reference.md (build/native/gaslab reference > docs/reference.md mends it)' is_current
need_node
check 'links in the docs' node scripts/check-links.mjs README*.md CHANGELOG.md docs/*.md

shopt -s nullglob
rm -rf build/examples
mkdir -p build/examples
extract_examples build/examples README*.md docs/*.md
examples=(build/examples/*.yaml)
((${#examples[@]} > 0)) || fail 'no YAML example was found'
for example in "${examples[@]}"; do check "$example" is_sound "$example"; done
