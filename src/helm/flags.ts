// The flags of Helm 3 and Helm 4 that `install`, `upgrade`, `rollback` and `uninstall` take, with the hidden ones of
// klog.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/cmd/flags.go

const flagsIn = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/).map((name) => `--${name}`))

/** The flags that take the next word as their value, whatever it looks like. */
const WITH_VALUE = flagsIn(
  `alsologtostderrthreshold burst-limit ca-file cascade cert-file color colour content-cache description history-max key-file
  keyring kube-apiserver kube-as-group kube-as-user kube-ca-file kube-context kube-tls-server-name kube-token kubeconfig labels
  log-backtrace-at log-dir log-file log-file-max-size name-template namespace output password post-renderer post-renderer-args
  qps registry-config repo repository-cache repository-config server-side set set-file set-json set-literal set-string
  stderrthreshold timeout username v values version vmodule`,
)

/** The flags that take a value only after `=`. */
const SWITCHES = flagsIn(
  `add-dir-header alsologtostderr atomic cleanup-on-fail create-namespace debug dependency-update devel
  disable-openapi-validation dry-run enable-dns force force-conflicts force-replace generate-name help hide-notes hide-secret
  ignore-not-found insecure-skip-tls-verify install keep-history kube-insecure-skip-tls-verify legacy-stderr-threshold-behavior
  logtostderr no-hooks one-output pass-credentials plain-http recreate-pods render-subchart-notes replace
  reset-then-reuse-values reset-values reuse-values rollback-on-failure skip-crds skip-headers skip-log-headers
  skip-schema-validation take-ownership verify wait wait-for-jobs`,
)

const LONG_NAMES = new Map([
  ['-f', '--values'],
  ['-g', '--generate-name'],
  ['-h', '--help'],
  ['-i', '--install'],
  ['-l', '--labels'],
  ['-n', '--namespace'],
  ['-o', '--output'],
  ['-v', '--v'],
])

export const longNameOf = (flag: string): string => LONG_NAMES.get(flag) ?? flag

export const isKnownFlag = (name: string): boolean => WITH_VALUE.has(name) || SWITCHES.has(name)

/** `--server-side` is a switch of `install`, and has a value in the other commands. */
export const takesValue = (name: string, command: string | undefined): boolean =>
  WITH_VALUE.has(name) && !(name === '--server-side' && command === 'install')
