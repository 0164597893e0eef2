# GoogleTest and the cases, with the engine's assertions.
build_host debug gaslab_tests gaslab_cli
check_report GoogleTest build/debug/gaslab_tests --gtest_brief=1 "--gtest_output=xml:$REPORT"
check_scenarios 'cases, with assertions' build/debug/gaslab test tests/cases/*
