# The built site in Firefox, the oldest Firefox that it supports, and WebKit.
build_site
need_chromium
need_other_browsers
export PLAYWRIGHT_JUNIT_OUTPUT_FILE=$REPORT
check_report Playwright npm run --silent test:others -- --reporter=list,junit
