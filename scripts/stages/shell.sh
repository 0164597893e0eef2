# These scripts themselves.
need_shellcheck
check shellcheck shellcheck --shell=bash --external-sources dev .ci/run cmake/*.sh scripts/*.sh scripts/*/*.sh

need_actionlint
check actionlint actionlint .github/workflows/*.yml
