# README.md says which token goes where.
name: Deploy
on:
  pull_request:
  push:
    branches: [main]
concurrency: deploy-${{ github.ref }}
permissions:
  contents: read
env:
  PARKOTA_URL: ${{ vars.PARKOTA_URL }}
jobs:
  preview:
    if: ${{ github.event_name == 'pull_request' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - run: npm run lint
      - run: npm test
      # A pull request from a fork has no token, and stops here.
      - if: ${{ !github.event.pull_request.head.repo.fork }}
        run: npm run deploy -- --preview
        env:
          # Made with `parkota token create starter --preview-only --days 90`.
          PARKOTA_TOKEN: ${{ secrets.PARKOTA_PREVIEW_TOKEN }}
  deploy:
    if: ${{ github.event_name == 'push' }}
    runs-on: ubuntu-latest
    # The token that deploys live is this environment's secret, which no other branch may use.
    environment: production
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - run: npm run lint
      - run: npm test
      - run: npm run deploy
        env:
          PARKOTA_TOKEN: ${{ secrets.PARKOTA_TOKEN }}
