# GoogleTest, the C API and the cases, under the sanitizers. The tests are slow there, so each core takes a share.
build_host sanitize gaslab_tests gaslab_cli gaslab_c_tests
shards=$(cores)
for ((shard = 0; shard < shards; shard++)); do
  share=$REPORT.$shard
  REPORT=$share check_report GoogleTest env "GTEST_TOTAL_SHARDS=$shards" "GTEST_SHARD_INDEX=$shard" \
    build/sanitize/gaslab_tests --gtest_brief=1 "--gtest_output=xml:$share" &
done
wait
check_scenarios 'the C API, sanitized' build/sanitize/gaslab_c_tests
check_scenarios 'cases, sanitized' build/sanitize/gaslab test tests/cases/*
