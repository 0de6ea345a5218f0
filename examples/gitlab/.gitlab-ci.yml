# Deploys from GitLab CI, and rolls back if the release does not become ready. Define KUBECONFIG as a CI/CD variable of
# the type "file".
deploy:
  image: node:24-alpine
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  resource_group: production
  before_script:
    - apk add --no-cache git helm
    - npm install --global --install-links github:OWNER/helm-gate#v1
  script:
    - helm-gate upgrade --install web ./chart --namespace production --set-string "image.tag=$CI_COMMIT_SHA"
      --gate-rollback --gate-junit helm-gate.xml
  artifacts:
    when: always
    reports:
      junit: helm-gate.xml
