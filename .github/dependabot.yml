version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
  - package-ecosystem: npm
    directory: /
    schedule: { interval: monthly }
    groups:
      minor:
        update-types: [minor, patch]
    # docs/development.md says why each of these stays on its major version.
    ignore:
      - { dependency-name: typescript, update-types: ["version-update:semver-major"] }
      - { dependency-name: "@kubernetes/client-node", update-types: ["version-update:semver-major"] }
      - { dependency-name: js-yaml, update-types: ["version-update:semver-major"] }
      - { dependency-name: fast-check, update-types: ["version-update:semver-major"] }
      - { dependency-name: "@types/node", update-types: ["version-update:semver-major"] }
