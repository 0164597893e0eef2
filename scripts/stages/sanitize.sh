# GoogleTest and the cases, under the sanitizers.
build_host sanitize gaslab_tests gaslab_cli
check_report GoogleTest build/sanitize/gaslab_tests --gtest_brief=1 "--gtest_output=xml:$REPORT"
check_scenarios 'cases, sanitized' build/sanitize/gaslab test tests/cases/*
