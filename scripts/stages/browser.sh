# The built site, in real Chromium.
build_site
# A fight that is played in the page must give the same hash from the command.
build_host native gaslab_cli
need_chromium
export PLAYWRIGHT_JUNIT_OUTPUT_FILE=$REPORT
check_report Playwright npm run --silent test:browser -- --reporter=list,junit
