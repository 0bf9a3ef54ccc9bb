name: Deploy
on:
  pull_request:
  push:
    branches: [main]
concurrency: deploy-${{ github.ref }}
jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22, cache: npm }
      - run: npm ci
      - run: npm run lint
      - run: npm test
      # A pull request gets a preview link. One from a fork has no token, and stops here.
      - if: ${{ !github.event.pull_request.head.repo.fork }}
        run: npm run deploy -- ${{ github.event_name == 'pull_request' && '--preview' || '' }}
        env:
          PARKOTA_URL: ${{ vars.PARKOTA_URL }}
          PARKOTA_TOKEN: ${{ secrets.PARKOTA_TOKEN }}
