# Deploys, and sends the headline of a failure to Slack. The secret CHAT_WEBHOOK is the URL of an incoming webhook.
name: Deploy and notify
on:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: store

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: gate
        uses: OWNER/helm-gate@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          release: web
          namespace: store
          deploy: helm upgrade --install web ./chart --set-string "image.tag=$GITHUB_SHA"
          rollback: true
      - name: Tell the chat
        if: failure() && steps.gate.outputs.reason
        # The reason quotes the application's log. It goes through a variable and toJSON, and is sent as plain text, so
        # that neither the shell nor the chat acts on it.
        env:
          WEBHOOK: ${{ secrets.CHAT_WEBHOOK }}
          MESSAGE: >-
            { "text": "The deploy of web has failed",
              "blocks": [{ "type": "section", "text": { "type": "plain_text", "text": ${{ toJSON(steps.gate.outputs.reason) }} } }] }
        run: |
          curl --fail --silent --show-error --header 'Content-Type: application/json' --data-binary "$MESSAGE" "$WEBHOOK"
