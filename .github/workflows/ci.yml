name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        # The oldest that package.json allows, and the newest, which Vercel and the image run.
        node: [20, 26]
    # Debian, because Ubuntu's Chromium is a snap.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --ipc=host
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: browser-test-results-${{ matrix.node }}
          path: test-results
          if-no-files-found: ignore

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19.0", 22, 24, 26]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq postgresql
      - run: npm run test:package

  stack:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      COMPOSE_PROFILES: monitoring
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      - run: npm ci
      - name: Choose passwords
        run: |
          for name in POSTGRES_PASSWORD REDIS_PASSWORD METRICS_TOKEN GRAFANA_PASSWORD; do
            echo "$name=$(openssl rand -hex 24)"
          done >> .env
      - run: docker compose up --build --wait
      - name: Play a game on the stack
        run: >
          npx tsx tests/package/stack.ts http://127.0.0.1:3000
          docker compose exec -T app sh -c 'cat outbox/*.eml'
      - name: See the app through Grafana
        run: |
          . ./.env
          ask() { curl -fsS --retry 10 --retry-all-errors -u "admin:$GRAFANA_PASSWORD" "http://127.0.0.1:3001/api/$1"; }
          ask dashboards/uid/sobremesa | jq -e '.dashboard.panels | length > 0'
          for _ in $(seq 20); do
            ask 'datasources/proxy/uid/prometheus/api/v1/query?query=sobremesa_storage_up' |
              jq -e '.data.result | length > 0' && exit
            sleep 3
          done
          exit 1
      - name: Stop cleanly
        run: |
          docker compose stop app
          test "$(docker compose ps --all --format '{{.ExitCode}}' app)" = 0
      - run: docker compose logs
        if: failure()

  coverage:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq postgresql redis-server
      - run: npm run test:coverage
      - name: Report it
        run: sed 's/^/    /' coverage/summary.txt >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: coverage
          path: coverage
