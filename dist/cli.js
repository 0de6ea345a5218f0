#!/usr/bin/env node
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  INPUTS,
  MODES,
  ProgressLog,
  cancellation,
  createRedactor,
  exit,
  flag,
  inputEntries,
  inputName,
  isGlob,
  judge,
  loadRules,
  noColor,
  publicNamesOf,
  readInput,
  readStream,
  readTextFile,
  renderMarkdown,
  renderText,
  resolveTarget,
  run,
  safeLogLine,
  secretValues
} from "./chunk-447MNB6C.js";
import {
  Event,
  passes
} from "./chunk-ZCU4GMS6.js";
import "./chunk-JGQ5QXJS.js";
import "./chunk-UZL2UTHB.js";
import {
  decodeText,
  parseObjects
} from "./chunk-Q2UMXTSS.js";
import "./chunk-T36YNI2Y.js";
import {
  failure,
  formatDuration,
  isKind,
  namespaceOf,
  ok,
  oneLine,
  truncate
} from "./chunk-D6MSLDWI.js";
import {
  UserError,
  describeError,
  messageOf,
  stringAt
} from "./chunk-JUN37BSD.js";
import "./chunk-WJDBHJ4B.js";

// src/terminal/arguments.ts
import { parseArgs } from "node:util";
var FLAGS = inputEntries().filter(([, { actionOnly }]) => !actionOnly).map(([key, input]) => ({ ...input, name: inputName(key), isSwitch: input.parse === flag }));
function parseArguments(argv) {
  const separator = argv.indexOf("--");
  const deployArguments = separator < 0 ? [] : argv.slice(separator + 1);
  const before = deployArguments.length ? parse(argv.slice(0, separator)) : void 0;
  const [verb, ...releases] = before?.positionals ?? [];
  if (verb?.toLowerCase() !== "install-wait" || !(releases.length || before?.values.release)) return invocationOf(argv);
  if (before?.values.deploy) throw new UserError("Give the deploy command either with --deploy or after --");
  return { ...invocationOf(argv.slice(0, separator)), deployArguments };
}
function invocationOf(argv) {
  const { values, positionals } = parse(argv);
  const [verb = "", ...operands] = positionals;
  const given = FLAGS.map(
    ({ name, default: fallback }) => [
      name,
      [values[name] ?? []].flat().slice(fallback === "" ? 0 : -1).join("\n")
    ]
  );
  const inputs = withHelmFlags(Object.fromEntries(given), values);
  const json = values.json === true;
  if (json && values.markdown) throw new UserError("Give either --json or --markdown");
  if (values.help ?? verb === "help") return { command: "help", json, inputs, operands };
  if (values.version) return { command: "version", json, inputs, operands };
  if (verb === "judge") return { command: "judge", json, inputs, operands };
  if (!MODES.some((mode) => mode === verb.toLowerCase())) {
    throw new UserError(
      `${verb ? `There is no command ${verb}` : "A command is missing"}: use ${MODES.join(", ")} or judge. See helm-gate --help`
    );
  }
  return {
    command: "gate",
    json,
    markdown: values.markdown === true,
    operands,
    inputs: { ...inputs, mode: verb, release: [...operands, inputs.release].join("\n") }
  };
}
function withHelmFlags(inputs, values) {
  const context = stringAt(values, "kube-context");
  if (context && inputs.context && context !== inputs.context) {
    throw new UserError("--context and --kube-context name different contexts: give only one");
  }
  return { ...inputs, ...context && { context }, ...values["all-namespaces"] === true && { namespace: "*" } };
}
function completeSwitch(word, next = "") {
  const isSwitch = FLAGS.some((candidate) => candidate.isSwitch && word === `--${candidate.name}`);
  return isSwitch && !/^(true|false|yes|no|on|off)$/i.test(next) ? `${word}=true` : word;
}
function parse(argv) {
  const args = argv.map((word, index) => completeSwitch(word, argv[index + 1]));
  const options = {
    ...Object.fromEntries(FLAGS.map(({ name }) => [name, { type: "string", multiple: true }])),
    namespace: { type: "string", multiple: true, short: "n" },
    "all-namespaces": { type: "boolean", short: "A" },
    "kube-context": { type: "string" },
    json: { type: "boolean" },
    markdown: { type: "boolean" },
    help: { type: "boolean", short: "h" },
    version: { type: "boolean" }
  };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${messageOf(error).split(/\.\s/)[0]}. See helm-gate --help`);
  }
}

// src/kube/static-snapshot.ts
var NO_CLUSTER = failure({ type: "forbidden", message: "there is no cluster to ask" });
function staticSnapshot(objects) {
  const select = (kind, namespace) => objects.filter(
    (object) => isKind(object, kind) && (!namespace || [namespace, ""].includes(namespaceOf(object)))
  );
  return {
    resource: ({ group, kind, version = "v1" }) => ok({ group, kind, version, plural: "", shortNames: [], verbs: [], namespaced: true, hasStatus: true }),
    get: (kind, namespace, name) => ok(select(kind, namespace).find(({ metadata }) => metadata.name === name)),
    list: (kind, namespace) => ok(select(kind, namespace)),
    events: (namespace) => ok(select(Event, namespace)),
    contents: (object) => ok(object),
    excerpts: (chosen, excerpt) => chosen.map((object) => ok(excerpt(object))),
    lastSeen: () => void 0,
    apiResources: () => NO_CLUSTER,
    log: () => NO_CLUSTER,
    keepLog: () => void 0,
    httpGet: () => NO_CLUSTER,
    dryRun: () => NO_CLUSTER,
    allowed: () => NO_CLUSTER
  };
}

// src/modes/judge.ts
function judgeSaved(text, source, rules, now) {
  const objects = parseObjects(text, source, { nameless: true }).map(({ object }) => object);
  if (!objects.length) throw new UserError(`${source} holds no objects`);
  const context = { snapshot: staticSnapshot(objects), now, rolloutStartedAt: 0 };
  const redactor = createRedactor({
    values: objects.flatMap(secretValues),
    publicNames: objects.flatMap((object) => publicNamesOf(object))
  });
  return objects.map((object) => {
    const { state, reason, warning } = judgeUnvalidated(object, context, rules);
    return {
      kind: object.kind,
      name: object.metadata.name,
      state,
      reason: oneLine(redactor.sentence(warning?.message ?? reason))
    };
  });
}
function judgeUnvalidated(object, context, rules) {
  try {
    return judge(object, context, rules);
  } catch (error) {
    if (error instanceof TypeError) return { state: "unknown", reason: `is not a valid ${object.kind}` };
    throw error;
  }
}

// src/terminal/help.ts
var INDENT = 24;
var WIDTH = 100;
var USAGE = `Waits for a Helm release to be up, gone or sound, and says why when it is not.

Usage:
  helm-gate install-wait RELEASE... [flags]   Wait until the release is ready.
  helm-gate install-wait RELEASE... [flags] -- COMMAND...
                                              Run COMMAND, such as helm upgrade, and watch beside it.
  helm-gate delete-wait RELEASE... [flags]    Wait until all of the release is gone.
  helm-gate verify RELEASE... [flags]         Check the release once, with drift and selectors.
  helm-gate judge [--rules F] [--json] FILE   Judge saved objects, with no cluster. FILE may be -.

A RELEASE is name or namespace/name, with * as a wildcard.
The exit code is 0 for a pass, 1 for a failure or a timeout, and 2 for an error.

Flags:`;
function entry(flag2, description) {
  const lines = description.match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, "g")) ?? [];
  return `  ${flag2}`.padEnd(INDENT) + lines.join(`
${" ".repeat(INDENT)}`);
}
function help() {
  const flags = FLAGS.filter(({ name }) => name !== "release").map(
    ({ name, description, default: fallback }) => entry(
      `${name === "namespace" ? "-n, " : ""}--${name}`,
      fallback && fallback !== "false" ? `${description} Default: ${fallback}.` : description
    )
  );
  return [
    USAGE,
    ...flags,
    entry("-A, --all-namespaces", "Look for the releases in every namespace. It is the same as -n '*'."),
    entry("--kube-context", "The same as --context, under Helm's name for it."),
    entry("--json", "Print the report as JSON."),
    entry("--markdown", "Print the report as Markdown, short enough for a comment."),
    entry("-h, --help", "Print this."),
    entry("--version", "Print the version.")
  ].join("\n");
}

// src/terminal/plugin.ts
function withPluginVariables(inputs, env) {
  if (env.HELM_PLUGIN_NAME !== "gate") return inputs;
  if (inputs.context) throw new UserError("helm gate takes --kube-context in place of --context");
  const { HELM_NAMESPACE: namespace = "" } = env;
  return !inputs.namespace && isGlob(namespace) ? { ...inputs, namespace } : inputs;
}

// src/terminal/screen.ts
import { styleText } from "node:util";
var STYLES = { error: "red", warning: "yellow", notice: "cyan", success: "green", faint: "dim" };
var SPINNER = "\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
var MAX_ROWS = 12;
var colorizerFor = (stream) => stream.isTTY && stream.hasColors() ? (style, text) => styleText(STYLES[style], text, { validateStream: false }) : noColor;
function screenFor(stream, env) {
  if (stream.isTTY && env.TERM !== "dumb" && !env.CI) return liveScreen(stream);
  const changes = new ProgressLog();
  const log = (line) => void stream.write(`${line}
`);
  return {
    show: (progress) => changes.lines(progress).forEach(log),
    log,
    clear: () => void 0
  };
}
function liveScreen(stream) {
  const colorize = colorizerFor(stream);
  let [height, frame] = [0, 0];
  const draw = (lines) => {
    stream.write(`${height ? `\x1B[${height}F` : ""}\x1B[J\x1B[?7l${lines.map((line) => `${line}
`).join("")}\x1B[?7h`);
    height = lines.length;
  };
  return {
    show({ elapsed, pending, settled }) {
      const room = Math.max(Math.min(MAX_ROWS, (stream.rows || Infinity) - 3), 1);
      const rows = pending.slice(0, room).map(({ label, reason }) => truncate(safeLogLine(`  ${label}: ${reason}`), stream.columns || 80));
      const more = pending.length > room ? [colorize("faint", `  and ${pending.length - room} more`)] : [];
      const spinner = colorize("notice", SPINNER.charAt(frame++ % SPINNER.length));
      draw([
        `${spinner} Waiting${pending.length ? ` for ${pending.length} of ${pending.length + settled.size}` : ""} ${colorize("faint", formatDuration(elapsed))}`,
        ...rows,
        ...more
      ]);
    },
    log(line) {
      draw([]);
      stream.write(`${line}
`);
    },
    clear: () => draw([])
  };
}

// src/terminal/commands.ts
var MAX_COMMENT = 6e4;
var EXIT_CODES = { pass: 0, fail: 1, timeout: 1, error: 2 };
function print(text) {
  process.stdout.write(`${text}
`);
  return "pass";
}
async function gate({ inputs, json, markdown, deployArguments }) {
  const screen = screenFor(process.stderr, process.env);
  const host = {
    env: process.env,
    findTarget: (options) => resolveTarget(options, process.env),
    startedAt: Date.now(),
    ...cancellation(),
    onProgress: screen.show,
    log: screen.log,
    deployArguments
  };
  const given = withPluginVariables(inputs, process.env);
  const { report } = await run((name) => given[name], host);
  screen.clear();
  const stream = report.result === "error" ? process.stderr : process.stdout;
  if (json) print(JSON.stringify(report, null, 2));
  else if (markdown) process.stdout.write(renderMarkdown(report, MAX_COMMENT));
  else stream.write(`${renderText(report, colorizerFor(stream)).join("\n")}
`);
  return report.result;
}
async function judge2({ inputs, json, operands: [file, ...extra] }) {
  if (!file || extra.length) throw new UserError("judge takes one file, or - for standard input");
  const rules = await loadRules(readInput("rules", INPUTS.rules, inputs.rules));
  const source = file === "-" ? "Standard input" : file;
  const text = file === "-" ? decodeText(await readStream(process.stdin, source)) : readTextFile(file);
  const judgements = judgeSaved(text, source, rules, Date.now());
  print(json ? JSON.stringify(judgements, null, 2) : table(judgements, colorizerFor(process.stdout)));
  return judgements.every(passes) ? "pass" : "fail";
}
var STYLES2 = { ready: "success", idle: "notice", waiting: "warning", failed: "error", unknown: "error" };
function table(judgements, colorize) {
  const width = judgements.reduce((widest, { kind, name }) => Math.max(widest, `${kind}/${name}`.length), 0);
  return judgements.map(
    ({ kind, name, state, reason }) => `${colorize(STYLES2[state], state.padEnd(7))}  ${safeLogLine(`${`${kind}/${name}`.padEnd(width)}  ${reason}`)}`
  ).join("\n");
}
var COMMANDS = {
  help: () => print(help()),
  version: () => print("1.0.0"),
  judge: judge2,
  gate
};

// src/cli.ts
process.stdout.on("error", () => void 0);
try {
  const invocation = parseArguments(process.argv.slice(2));
  process.exitCode = EXIT_CODES[await COMMANDS[invocation.command](invocation)];
} catch (error) {
  process.stderr.write(`${safeLogLine(`\u2717 ${describeError(error)}`)}
`);
  process.exitCode = EXIT_CODES.error;
}
exit();
