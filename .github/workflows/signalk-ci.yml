name: Signal K plugin CI

on: [push, pull_request]

jobs:
  plugin:
    uses: SignalK/signalk-server/.github/workflows/plugin-ci.yml@master
    with:
      # The full suite needs Linux, Chromium and more time than this workflow allows.
      test-command: npm run test:offline
      node-versions: '["22", "24"]'
      enable-signalk-integration: true
