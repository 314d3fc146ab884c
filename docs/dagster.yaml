# A Dagster instance for production. See production.md.
storage:
  postgres:
    postgres_url:
      env: DAGSTER_POSTGRES_URL
concurrency:
  runs:
    max_concurrent_runs: 1
run_monitoring:
  enabled: true
telemetry:
  enabled: false
